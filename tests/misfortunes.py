"""Running a command in a process that dies, or fails, at a chosen step."""

import itertools
import json
import os
import sys
import traceback

from harness import Result

KILLED = 137
CHANGING = {"os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.chmod", "os.utime", "subprocess.Popen"}


def in_child(book, arguments, prepare):
    """Run a command in a fork, after `prepare` has arranged its misfortune."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            prepare()
            os.write(writing, json.dumps(book.run(*arguments, code=None)).encode())
        except BaseException:
            os.write(writing, json.dumps([None, "", traceback.format_exc()]).encode())
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading, "rb") as pipe:
        answer = pipe.read()
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    result = Result(*json.loads(answer)) if answer else Result(status, "", "")
    assert result.code is not None, result.err
    return result


def at_step(number, strike):
    """Call `strike` before the numbered operation that changes the disk, and before each later one."""
    counter = itertools.count()

    def step(event):
        if (now := next(counter)) >= number:
            strike(event, now == number)

    def audit(event, details):
        opens_to_write = event == "open" and isinstance(details[0], str) and details[2] & os.O_ACCMODE
        if event in CHANGING or opens_to_write:
            step(event)

    def prepare():
        sys.dont_write_bytecode = True
        sys.addaudithook(audit)
        os.fsync = lambda descriptor: step("fsync")

    return prepare


def die(event, is_first):
    os._exit(KILLED)
