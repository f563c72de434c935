import json
import os
import resource
import signal
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import echo_command
import pytest
from click.testing import CliRunner

from hsdecode.batch import BatchOptions, run_batch
from hsdecode.errors import HsdecodeError
from hsdecode.recordings import find_recordings

IDS = [f"{number:02}" for number in range(40)]
ECHO = ["-c", "import echo_command; echo_command.command()"]


@pytest.fixture(autouse=True)
def calls(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(echo_command.__file__).parent), prepend=os.pathsep)
    Path("calls").mkdir()
    for name in IDS:
        Path(f"calls/{name}.wav").write_text(f"number {name}")


@pytest.fixture
def spawn():
    """Starts Python processes, which end with the test."""
    with ExitStack() as stack:

        def start(*arguments, **options):
            process = stack.enter_context(
                subprocess.Popen([sys.executable, *arguments], text=True, **options)
            )
            stack.callback(process.kill)
            return process

        yield start


def echo(arguments):
    Path("read").write_text("")
    return CliRunner().invoke(echo_command.command, arguments, catch_exceptions=False)


def lines(name):
    return Path(name).read_text().splitlines() if Path(name).exists() else []


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def interruptible():
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def hold(name, text="wait"):
    Path(f"calls/{name}.wav").write_text(text)
    Path("calls/hold").touch()


def test_a_bad_recording_fails_alone():
    Path("calls/07.wav").write_text("")
    outcome = echo("calls -f json -j 3")
    results = [json.loads(line) for line in outcome.stdout.splitlines()]
    assert [result["id"] for result in results] == IDS
    assert [result["id"] for result in results if result["status"] == "error"] == ["07"]
    assert (outcome.exit_code, outcome.stderr) == (1, "Error: calls/07.wav: is empty\n")


def test_one_recording_gives_the_bare_transcript():
    outcome = echo("calls/03.wav")
    assert (outcome.exit_code, outcome.output) == (0, "number 03\n")


def test_threads_run_ahead_within_a_window_and_keep_the_order(spawn):
    hold("00", "first\nwait")
    process = spawn(*ECHO, "calls", "--segment", "-fkaldi", "-j2", stdout=subprocess.PIPE)
    assert process.stdout.readline() == "00-00001 first\n"
    wait_for(lambda: len(lines("read")) >= 32)
    assert sorted(lines("read")) == IDS[:32]
    Path("calls/hold").unlink()
    assert [line[:2] for line in process.stdout] == IDS


@pytest.mark.parametrize("count", [2, 40], ids=["threads", "forks"])
def test_a_fault_in_a_job_is_not_swallowed(count):
    with pytest.raises(ZeroDivisionError):
        run_batch(find_recordings(["calls"])[:count], lambda: lambda recording: 1 / 0, BatchOptions(jobs=2))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
@pytest.mark.parametrize(
    ("victim", "status", "message"),
    [("all", 130, "Interrupted; --resume"), ("parent", -9, ""), ("child", 1, "process was killed")],
)
def test_forks_end_together_and_leave_a_file_to_resume(spawn, victim, status, message):
    hold("25")
    options = {"stderr": subprocess.PIPE, "process_group": 0, "preexec_fn": interruptible}
    process = spawn(*ECHO, "calls", "-fjson", "-oout", "-j3", **options)
    wait_for(lambda: lines("waiting") and len(lines("out")) == 25)
    if victim == "all":
        os.killpg(process.pid, signal.SIGINT)
        Path("calls/hold").unlink()
    else:
        os.kill(process.pid if victim == "parent" else int(lines("waiting")[0]), signal.SIGKILL)
    errors = process.stderr.read()  # to its end, which comes when no process holds it
    assert message in errors and "Traceback" not in errors
    assert process.wait() == status
    Path("calls/hold").unlink(missing_ok=True)
    echo("calls -f json -o out --resume")
    assert Path("out").read_text() == echo("calls -f json").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_forks_skip_their_queue_once_the_batch_stops(monkeypatch):
    from hsdecode.batch.forks import fork_pool

    def release_and_shut_down(executor, cancel_futures):
        Path("calls/hold").unlink()
        shut_down(executor)

    shut_down = ProcessPoolExecutor.shutdown
    monkeypatch.setattr(ProcessPoolExecutor, "shutdown", release_and_shut_down)
    hold("00")
    with fork_pool(echo_command.make_worker(Path.cwd(), False), 1) as start:
        for recording in find_recordings(["calls"]):
            start(recording)
        wait_for(lambda: lines("waiting"))
    assert lines("read") == ["00"]


def test_a_live_pipe_is_answered_at_once_and_a_closed_one_ends_quietly(spawn):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    process = spawn(*ECHO, "-", "--segment", "-fkaldi", **pipes)
    print("yes", file=process.stdin, flush=True)
    assert process.stdout.readline() == "stdin-00001 yes\n"
    process.stdout.close()
    print("no", file=process.stdin, flush=True)
    assert (process.wait(), process.stderr.read()) == (141, "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("-o notes", "--overwrite"),
        ("-o link --overwrite", "is an input"),
        ("-o grammar.yaml --overwrite", "is an input"),
        ("-o notes --resume -f json", "another format"),
        ("-o notes --resume -f kaldi", "no whole line"),
        ("-o notes --overwrite -f srt", "cannot be written"),
        ("-o nowhere/out", "cannot be written"),
        ("-f srt", "-o FOLDER"),
        ("-o results/", "a file's name"),
    ],
)
def test_nothing_is_destroyed_unasked(arguments, message):
    for name in ("notes", "grammar.yaml"):
        Path(name).write_text("keep this\n")
    Path("link").symlink_to("calls/05.wav")
    with pytest.raises(HsdecodeError, match=message):
        echo(f"calls {arguments}")
    assert lines("notes") + lines("grammar.yaml") + lines("link") == ["keep this", "keep this", "number 05"]


def test_overwrite():
    Path("out").write_text("old\n" * 1000)
    echo("calls -o out --overwrite")
    assert Path("out").read_text() == echo("calls").stdout


@pytest.mark.parametrize("segment", ["", "--segment"])
@pytest.mark.parametrize("form", ["text", "json", "kaldi", "trn", "ctm"])
def test_resuming_from_any_cut_gives_the_same_file(form, segment):
    Path("calls/a (1).wav").write_text("one two\nthree" if segment else "one two")
    batch = f"calls/00.wav 'calls/a (1).wav' calls/01.wav -j 1 -f {form} {segment}"
    whole = echo(batch).stdout_bytes
    line_ends = [at + 1 for at, byte in enumerate(whole) if byte == ord("\n")]
    for cut in [0, 1, *line_ends, *(end - 3 for end in line_ends)]:
        Path("out").write_bytes(whole[:cut])
        assert echo(f"{batch} -o out --resume").exit_code == 0
        assert Path("out").read_bytes() == whole
        if cut == len(whole):
            assert lines("read") in (["00"], ["00", "01"])


def test_resuming_never_cuts_a_file_that_has_no_line_end():
    Path("notes").write_text("my only copy")
    with pytest.raises(HsdecodeError, match="cannot be resumed"):
        echo("calls -o notes --resume")
    assert Path("notes").read_text() == "my only copy"


def test_the_earlier_run_is_confirmed_first():
    echo("calls/01.wav calls/02.wav -f kaldi -o out")
    echo("calls -f kaldi -o out --resume")
    assert sorted(lines("out")) == echo("calls -f kaldi").stdout.splitlines()
    echo("calls/39.wav -f kaldi -o last")
    echo("calls -f kaldi -o last --resume -j 1")
    assert lines("read") == ["39", *IDS[:39]]
    Path("out").write_text("01 another number\n02 numb")
    with pytest.raises(HsdecodeError, match="another result for '01'"):
        echo("calls -f kaldi -o out --resume")
    assert Path("out").read_text() == "01 another number\n02 numb"


def test_one_recording_of_a_batch_can_be_resumed():
    whole = echo("calls").stdout
    Path("out").write_text(whole)
    assert echo("calls/03.wav -o out --resume").exit_code == 0
    assert Path("out").read_text() == whole


def test_resuming_allows_for_rounding_a_move_and_a_new_take():
    echo("calls/00.wav calls/01.wav calls/02.wav -f json -o out")
    Path("out").write_text(Path("out").read_text().replace("1.25", "1.251"), newline="\r\n")
    Path("calls").rename("moved")
    Path("moved/00.wav").write_text("a new take")
    os.utime("moved/00.wav", (time.time() + 60,) * 2)
    outcome = echo("moved -f json -o out --resume -j 1")
    assert outcome.exit_code == 0 and "their results: 1, such as 00" in outcome.stderr
    assert lines("read") == ["01", *IDS[3:]]


def test_resuming_tells_copies_from_another_batch_with_the_same_names():
    echo("calls -f json -o out")
    whole = Path("out").read_text()
    os.utime("out", (1, 1))
    assert echo("calls -f json -o out --resume").exit_code == 0
    for name in IDS:
        Path(f"calls/{name}.wav").write_text("another day")
    os.utime("out", (1, 1))
    with pytest.raises(HsdecodeError, match="another result for '00'"):
        echo("calls -f json -o out --resume")
    assert Path("out").read_text() == whole


def test_an_earlier_failure_still_counts():
    Path("calls/07.wav").write_text("")
    echo("calls -f json -o out")
    outcome = echo("calls -f json -o out --resume")
    assert (outcome.exit_code, lines("read")) == (1, ["00"])
    assert "07 could not be read" in outcome.stderr


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_resume_after_a_signal_does_only_the_rest(spawn, stop, status):
    hold("25")
    process = spawn(*ECHO, "calls", "-fjson", "-oout", "-j1", preexec_fn=interruptible)
    wait_for(lambda: lines("waiting"))
    process.send_signal(stop)
    assert process.wait() == status
    Path("calls/hold").unlink()
    echo("calls -f json -o out --resume")
    assert sorted(lines("read")) == ["00", *IDS[25:]]
    assert Path("out").read_text() == echo("calls -f json").stdout


def test_a_full_disk_leaves_whole_lines(spawn):
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))  # noqa: E731
    process = spawn("-B", *ECHO, "calls", "-fjson", "-oout", preexec_fn=limit, stderr=subprocess.PIPE)
    assert process.stderr.read() == "Error: the batch stopped: File too large; --resume does the rest\n"
    assert process.wait() == 1
    assert [json.loads(line)["id"] for line in lines("out")] == IDS[:6]


def test_documents_go_into_a_folder():
    Path("calls/sub").mkdir()
    Path("calls/sub/a.1.wav").write_text("yes")
    echo("calls -f srt -o out")
    assert lines("out/sub/a.1.srt") == ["1", "00:00:01,000 --> 00:00:01,200", "yes", ""]
    with pytest.raises(HsdecodeError, match=r"00\.srt: exists"):
        echo("calls -f srt -o out")
    Path("out/09.srt").unlink()
    echo("calls -f srt -o out --resume")
    assert lines("read") == ["09"]
    assert sorted(os.listdir("out")) == [f"{name}.srt" for name in IDS] + ["sub"]


def test_a_slash_names_a_folder_even_for_one_recording():
    echo("calls/03.wav -f srt -o out/")
    assert os.listdir("out") == ["03.srt"]


def test_overwriting_leaves_no_earlier_document_to_pass_for_a_new_one():
    echo("calls -f srt -o out")
    Path("calls/07.wav").write_text("\n")
    echo("calls -f srt -o out --overwrite")
    assert sorted(os.listdir("out")) == [f"{name}.srt" for name in IDS if name != "07"]


def test_a_terminal_gets_a_progress_bar(spawn):
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    assert spawn(*ECHO, "calls", "-oout", stderr=terminal).wait() == 0
    assert b"0/40" in os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)


def test_a_dask_cluster_gives_the_same_output_though_a_worker_dies(spawn, tmp_path):
    distributed = pytest.importorskip("distributed")
    Path("calls/07.wav").write_text("")
    hold("20")
    loopback = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "scheduler_kwargs": {"dashboard": False},
    }
    with distributed.LocalCluster(n_workers=0, protocol="tcp://", **loopback) as cluster:
        address = cluster.scheduler_address
        worker = [
            "-m",
            "distributed.cli.dask_worker",
            address,
            "--host=127.0.0.1",
            "--nthreads=2",
            "--no-nanny",
        ]
        worker += ["--no-dashboard", "--dashboard-address=127.0.0.1:0", f"--local-directory={tmp_path}"]
        workers = {process.pid: process for process in (spawn(*worker, cwd="calls") for _ in range(2))}
        cluster.wait_for_workers(2, timeout=120)
        batch = spawn(*ECHO, "calls", "-fjson", "-oout", f"--scheduler={address}")
        wait_for(lambda: lines("waiting"))
        workers[int(lines("waiting")[0])].kill()
        wait_for(lambda: len(lines("waiting")) == 2)
        Path("calls/hold").unlink()
        assert batch.wait() == 1
    assert sorted(map(int, lines("built"))) == sorted([batch.pid, *workers])
    assert Path("out").read_text() == echo("calls -f json").stdout
