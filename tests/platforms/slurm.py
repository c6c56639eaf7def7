"""Slurm with one node. Its configuration, its state and its munge key are in one folder."""

import contextlib
import ipaddress
import os
import secrets
import socket
import subprocess

import psutil

from ipyray._demo.machines import free_ports
from tests.support.waiting import eventually

CONFIGURATION = """
ClusterName=test
SlurmctldHost={host}
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
# With these, both daemons listen only on the address of the host's name.
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket={folder}/munge.socket
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
ProctrackType=proctrack/pgid
MailProg=/bin/true
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName={host} CPUs=2
PartitionName=main Nodes=ALL Default=YES
"""


class Slurm(contextlib.ExitStack):
    def __init__(self, folder):
        super().__init__()
        self._folder, self._configuration = folder, folder / "slurm.conf"
        self._environment = {**os.environ, "SLURM_CONF": str(self._configuration)}

    def start(self):
        folder, host = self._folder, socket.gethostname().partition(".")[0]
        # Slurm asks in this way. It fails in a network namespace whose only address is 127.0.0.1:
        # run `ip address add 127.0.0.2/8 dev lo` there first.
        found = socket.getaddrinfo(host, None, socket.AF_INET, flags=socket.AI_ADDRCONFIG)
        assert ipaddress.ip_address(found[0][4][0]).is_loopback, (
            f"Slurm would listen on the network. Give {host} a loopback address in /etc/hosts."
        )
        text = CONFIGURATION.format(host=host, folder=folder, ports=free_ports(2))
        self._configuration.write_text(text)
        (key := folder / "munge.key").touch(0o600)
        key.write_bytes(secrets.token_bytes(128))
        files = (f"--{x}-file={folder}/munge.{x}" for x in ("key", "pid", "seed"))
        # Without --force, munged refuses a socket in a folder that other users cannot reach.
        self._spawn("munged", "--foreground", "--force", f"--socket={folder}/munge.socket", *files)
        eventually((folder / "munge.socket").exists)
        (folder / "spool").mkdir()
        daemons = [self._spawn(name, "-D") for name in ("slurmctld", "slurmd")]
        self.callback(self.end_leftovers)
        eventually(lambda: self.run("sinfo", "--noheader", "--format=%T") == "idle")
        assert all(
            ipaddress.ip_address(x.laddr.ip).is_loopback
            for daemon in daemons
            for x in daemon.net_connections()
        )

    def run(self, *command, cwd=None, **variables):
        environment = self._environment | variables
        done = subprocess.run(
            command, cwd=cwd, env=environment, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def state(self, job_id):
        return self.run("squeue", "--noheader", "--states=all", "--format=%T", f"--jobs={job_id}")

    def leftovers(self):
        """The living processes of this Slurm's jobs."""
        return [
            process
            for process in psutil.process_iter(["environ"])
            if (found := process.info["environ"] or {}).get("SLURM_JOB_ID")
            and found.get("SLURM_CONF") == str(self._configuration)
        ]

    def end_leftovers(self):
        for process in self.leftovers():
            with contextlib.suppress(psutil.Error):
                process.kill()

    def _spawn(self, *command):
        process = self.enter_context(psutil.Popen(command, env=self._environment))
        self.callback(process.kill)
        return process
