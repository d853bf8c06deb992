"""What discord.py's own voice client sends, with the installed davey, a listener can decrypt."""

import asyncio
import struct
from types import SimpleNamespace

import davey
import discord
import nacl.secret
import pytest
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from discord.gateway import DiscordVoiceWebSocket

BOT, LISTENER, CHANNEL = 11, 22, 33
TRANSPORT_KEY = bytes(range(32))
FRAME = b"\xfc" + b"one frame of Opus" * 4


def vector(data):
    """MLS's length-prefixed bytes (RFC 9420, 2.1.2)."""
    return (bytes([len(data)]) if len(data) < 64 else struct.pack(">H", 0x4000 | len(data))) + data


class VoiceServer:
    """The MLS external sender, which proposes each newcomer to the group."""

    def __init__(self):
        self.key, self.received = ec.generate_private_key(ec.SECP256R1()), []
        public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.external_sender = vector(public) + struct.pack(">H", 1) + vector(b"\0")

    async def send_bytes(self, data):
        self.received.append(data)

    async def send_str(self, text):
        pass

    def proposal_to_add(self, key_package):
        header = struct.pack(">HH", 1, 1) + vector(struct.pack(">Q", CHANNEL))
        from_outside_at_epoch_0, adds = struct.pack(">QBI", 0, 2, 0), struct.pack(">BH", 2, 1)
        content = header + from_outside_at_epoch_0 + vector(b"") + adds + key_package
        signed = vector(b"MLS 1.0 FramedContentTBS") + vector(content)
        return vector(content + vector(self.key.sign(signed, ec.ECDSA(hashes.SHA256()))))


@pytest.fixture
async def voice():
    state = SimpleNamespace(loop=asyncio.get_running_loop(), user=discord.Object(BOT))
    voice = discord.VoiceClient(SimpleNamespace(_connection=state), discord.Object(CHANNEL))
    yield voice
    voice._connection._socket_reader.stop()


@pytest.mark.parametrize("transition", [0, 1])
async def test_a_listener_can_decrypt_a_packet(voice, transition):
    server, connection, packets = VoiceServer(), voice._connection, []
    socket = connection.ws = DiscordVoiceWebSocket(server, asyncio.get_running_loop())
    socket._connection, connection.ssrc, connection.send_packet = connection, 1, packets.append
    session = {
        "mode": "aead_xchacha20_poly1305_rtpsize",
        "secret_key": list(TRANSPORT_KEY),
        "dave_protocol_version": 1,
    }
    await socket.received_message({"op": socket.SESSION_DESCRIPTION, "d": session})
    await socket.received_binary_message(b"\0\1\x19" + server.external_sender)

    listener = davey.DaveSession(1, LISTENER, CHANNEL)
    listener.set_external_sender(server.external_sender)
    proposal = server.proposal_to_add(server.received[0][1:])
    added = listener.process_proposals(davey.ProposalsOperationType.append, proposal)
    listener.process_commit(added.commit)
    await socket.received_binary_message(struct.pack(">HBH", 2, 30, transition) + added.welcome)
    if transition:
        execute = {"op": socket.DAVE_EXECUTE_TRANSITION, "d": {"transition_id": transition}}
        await socket.received_message(execute)

    voice.send_audio_packet(FRAME, encode=False)
    (packet,) = map(bytes, packets)
    header, sealed, nonce = packet[:12], packet[12:-4], packet[-4:] + bytes(20)
    relayed = nacl.secret.Aead(TRANSPORT_KEY).decrypt(sealed, header, nonce)
    assert FRAME not in relayed
    assert listener.decrypt(BOT, davey.MediaType.audio, relayed) == FRAME
