"""Kokoro-82M, cut in two so that the pitch can be rewritten before the sound is made."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
MODEL_RATE = 24_000

_SOUNDS = "/encoder/MatMul_1_output_0"
_PITCH = "/encoder/F0_proj/Conv_output_0"
_ENERGY = "/encoder/N_proj/Conv_output_0"
_DURATIONS = "/encoder/Clip_output_0"
_SPEECH_ENERGY = 4.0
_MARGIN = 20


@dataclass
class Plan:
    """The sounds, pitch and timing of one utterance, before it is voiced."""

    sounds: NDArray[np.float32]
    pitch: NDArray[np.float32]
    """In hertz, near zero where unvoiced. Pitch and energy have 80 steps a second."""
    energy: NDArray[np.float32]
    starts: NDArray[np.int64]
    """The step at which each phoneme starts, and the one at which the last ends."""
    style: NDArray[np.float32]

    @property
    def audible(self) -> tuple[int, int]:
        """The first and last steps of speech."""
        steps = np.flatnonzero(self.energy > _SPEECH_ENERGY)
        return int(steps[0]), int(steps[-1])


class Kokoro:
    """The text-to-speech model."""

    def __init__(self, voices: Path) -> None:
        self._voices = voices
        tokenizer = Path(hf_hub_download(MODEL, "tokenizer.json")).read_text(encoding="utf-8")
        self._ids = json.loads(tokenizer)["model"]["vocab"]
        model = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx"))
        del model.graph.value_info[:]
        model.graph.value_info.extend(
            onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None)
            for name in (_SOUNDS, _PITCH, _ENERGY, _DURATIONS)
        )
        cutter = onnx.utils.Extractor(model)
        plan = [_SOUNDS, _PITCH, _ENERGY]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._encoder, self._decoder = (
            onnxruntime.InferenceSession(cutter.extract_model(*ends).SerializeToString(), options)
            for ends in (
                (["input_ids", "style", "speed"], [*plan, _DURATIONS]),
                ([*plan, "style"], ["waveform"]),
            )
        )

    def plan(self, phonemes: str, voice: str, speed: float = 1.0) -> Plan:
        styles = np.fromfile(self._voices / f"{voice}.bin", np.float32).reshape(-1, 1, 256)
        style = styles[len(phonemes)]
        ids = np.array([[0, *(self._ids[phoneme] for phoneme in phonemes), 0]])
        inputs = {"input_ids": ids, "style": style, "speed": np.array([speed], np.float32)}
        sounds, pitch, energy, durations = self._encoder.run(None, inputs)
        starts = 2 * np.cumsum(durations.ravel()).astype(np.int64)[:-1]
        return Plan(sounds, pitch.ravel(), energy.ravel(), starts, style)

    def speak(self, plan: Plan) -> NDArray[np.float64]:
        # Half of a short plan is silence, which costs as much to make as speech does.
        first, last = plan.audible
        start, end = max(0, first - _MARGIN) // 2, (last + _MARGIN) // 2
        inputs = {
            _SOUNDS: plan.sounds[:, :, start:end],
            _PITCH: plan.pitch[None, None, 2 * start : 2 * end],
            _ENERGY: plan.energy[None, None, 2 * start : 2 * end],
            "style": plan.style,
        }
        return np.asarray(self._decoder.run(None, inputs)[0], np.float64).ravel()
