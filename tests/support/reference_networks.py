"""The AI's networks as plain NumPy in double precision, to check the fast code against."""

import numpy as np


def _first_layer(matrix, inputs):
    return np.array([matrix[row[: row[-1]]].sum(axis=0, dtype=np.float64) for row in inputs])


def _relu(units):
    return np.maximum(units, 0)


def actor_logits(weights, position_inputs, play_inputs):
    position = _relu(_first_layer(weights["position_1"], [position_inputs]))
    context = _relu(position @ weights["position_2"]) @ weights["context"]
    offset, query = np.split(context[0], [weights["play_1"].shape[1]])
    plays = _relu(_first_layer(weights["play_1"], play_inputs) + offset)
    return _relu(plays @ weights["play_2"]) @ query


def critic_outputs(weights, inputs):
    units = _relu(_first_layer(weights["critic_1"], inputs))
    return _relu(_relu(units @ weights["critic_2"]) @ weights["critic_3"]) @ weights["heads"].T
