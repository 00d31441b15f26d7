"""Many players, each with a new key, connect to a server on this machine in the same instant.

python scripts/burst.py PORT PLAYERS
"""

import asyncio
import sys
import warnings

with warnings.catch_warnings(action="ignore"):
    import asyncssh

PATIENCE = 120


async def burst(port: int, players: int) -> list[str]:
    """What went wrong for each who did not get in. All stay until the last has had an answer."""
    everyone = asyncio.Barrier(players)

    async def visit(key: asyncssh.SSHKey) -> str:
        link = None
        try:
            async with asyncio.timeout(PATIENCE):
                link = await asyncssh.connect(
                    "127.0.0.1",
                    port,
                    username="ada",
                    client_keys=[key],
                    known_hosts=None,
                    config=None,
                    agent_path=None,
                )
                game = await link.create_process("plain")
                if await game.stdout.readline():
                    return ""
                return await game.stderr.read() or "no answer"
        except (OSError, asyncssh.Error) as error:
            return repr(error)
        finally:
            await everyone.wait()
            if link:
                link.close()
                await link.wait_closed()

    keys = [asyncssh.generate_private_key("ssh-ed25519") for _ in range(players)]
    return [fault for fault in await asyncio.gather(*map(visit, keys)) if fault]


if __name__ == "__main__":
    port, players = map(int, sys.argv[1:])
    if faults := asyncio.run(burst(port, players)):
        sys.exit(f"{len(faults)} of {players} did not get in: {'; '.join(sorted(set(faults)))}")
