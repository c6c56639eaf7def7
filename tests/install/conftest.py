import subprocess

import pytest

from tests.install.environments import ROOT, UV


@pytest.fixture(scope="session")
def uv(users_environment):
    def run(*arguments):
        subprocess.run([UV, "--quiet", *arguments], env=users_environment, cwd=ROOT, check=True)

    return run
