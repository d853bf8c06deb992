import asyncio
import json

from tests.support.process import doudizhu


async def test_the_bench_plays_measures_and_leaves_the_operators_database_alone(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=real\nDOUDIZHU_MAX_TABLES=1\n")
    arguments = (
        "bench",
        "--tables",
        6,
        "--seconds",
        7,
        "--flood",
        "--tournament",
        4,
        "--latency",
        "100-150",
        "--json",
    )
    async with doudizhu(*arguments, cwd=tmp_path, DOUDIZHU_DB=str(tmp_path / "real.db")) as bench:
        printed, _ = await asyncio.wait_for(bench.communicate(), 400)
    assert bench.returncode == 0, printed
    figures = json.loads(printed.splitlines()[-1])
    assert (figures["tables_opened"], figures["errors"]) == (6, 0), printed
    assert figures["tournament_seconds_to_deal"] > 0
    assert figures["late"] < figures["clicks"] < figures["flood_clicks"]
    assert figures["ack_beyond_latency_p99_ms"] < figures["ack_p99_ms"] or figures["late"]
    assert 100 < figures["ack_p50_ms"] <= figures["ack_p99_ms"] <= figures["ack_max_ms"]
    assert len(figures["ack_p99_ms_by_minute"]) == len(figures["rss_mb_by_minute"]) == 1
    for measured in ("rss_mb", "update_p95_ms", "cpu_per_tap_ms", "floor_cpu_per_tap_ms"):
        assert figures[measured] > 0
    assert [path.name for path in tmp_path.iterdir()] == [".env"]
