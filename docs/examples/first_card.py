"""A bot in another process: it plays the first card that it can, and else the last move listed."""

import json
import subprocess

command = ["arco", "play", "--json", "--as-bot", "--seed", "example"]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as arco:
    for line in arco.stdout:
        state = json.loads(line)
        if state["result"]:
            print(state["result"], "after", state["step"], "steps")
            break
        wanted = [m for m in state["moves"] if m.startswith(("play", "go", "take", "done", "pick"))]
        print(wanted[0] if wanted else state["moves"][-1], file=arco.stdin, flush=True)
