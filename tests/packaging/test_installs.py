"""The kit runs in new environments, away from the checkout."""

import os
import shutil
import sys

import pytest

from tests.browser.servers import Server, private_environment
from tests.programs import PROJECT, ROOT, output_of

pytestmark = pytest.mark.installs

IN_BINDERS_IMAGE = [
    "jupyter-offlinenotebook==0.3.2",
    "jupyter-resource-usage==1.2.0",
    "jupyterlab==4.4.9",
    "notebook==7.4.7",
]
"""What repo2docker 2026.4 installs before it reads `requirements.txt`."""

EXTENSIONS = ["@jupyter-widgets/jupyterlab-manager", "anywidget", "jupyterlab-plotly"]
"""Without these, JupyterLab shows no widget or no chart."""

USE_LIBRARIES = ["tests/public/test_charts.py", "tests/widgets/charts"]
"""Quick tests of the code that leans most on other packages."""

PLAY = """
import sys
import huntkit as hk

assert hk.__file__.startswith(sys.prefix), hk.__file__
for name in hk.__all__:
    getattr(hk, name)
for name in ("night", "creatures"):
    game = hk.new_game(name, players=4, seed=1).autoplay("casual")
    assert game.over and hk.lessons(name)
    hk.table(game)
    game.save(f"{name}.toml")
"""


class Environment:
    """A new virtual environment, and a home to work in."""

    def __init__(self, home):
        self.home = home
        output_of(sys.executable, "-m", "venv", home / "venv")
        programs = home / "venv" / ("Scripts" if os.name == "nt" else "bin")
        self.python = programs / "python"
        self.huntkit = programs / "huntkit"
        self.variables = private_environment(home) | {
            "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}",
            "PIP_COMPILE": "false",
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPATH": "",
        }

    def run(self, *command, cwd=None):
        return output_of(*command, cwd=cwd or self.home, env=self.variables)

    def install(self, *words):
        self.run(self.python, "-m", "pip", "install", *words)

    def install_libraries(self, *words):
        """With uv, which takes seconds over them. The kit itself is installed as users do it."""
        self.run(sys.executable, "-m", "uv", "pip", "install", "--python", self.python, *words)

    def assert_that_the_kit_works(self):
        self.run(self.python, "-c", PLAY)
        assert self.run(self.huntkit, "check", "night.toml", "creatures.toml").count("ok ") == 2
        ours = {"python": self.python, "env": self.variables}
        with Server.huntkit(self.home, "app", "--no-browser", **ours) as app:
            assert_shows_the_table(app.fetch("/"))
        with Server.huntkit(self.home, "lab", "--no-browser", **ours) as lab:
            assert '"cells"' in lab.fetch("/api/contents/start.ipynb")
            page = lab.fetch("/lab")
        assert [name for name in EXTENSIONS if f'"name": "{name}"' not in page] == []


def assert_shows_the_table(page):
    assert "application/vnd.jupyter.widget-view+json" in page
    assert "cdn.jsdelivr.net/npm/@fortawesome" not in page


@pytest.fixture
def fresh(tmp_path):
    return Environment(tmp_path)


def test_it_runs_from_a_wheel_with_the_lowest_versions_that_it_declares(fresh, wheel):
    lowest = [need.replace(">=", "==") for need in PROJECT["dependencies"]]
    assert all("==" in need for need in lowest)
    fresh.install_libraries(*lowest, "pytest", "hypothesis")
    fresh.install(wheel, *lowest)
    fresh.assert_that_the_kit_works()
    fresh.run(fresh.python, "-m", "pytest", "-p", "no:cacheprovider", *USE_LIBRARIES, cwd=ROOT)


def test_it_runs_from_a_git_url(fresh, project):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        fresh.run("git", *words, cwd=project)
    pinned = ["--constraint", ROOT / "binder/requirements.txt"]
    fresh.install_libraries(*pinned, *PROJECT["dependencies"])
    fresh.install(*pinned, f"git+{project.as_uri()}")
    fresh.assert_that_the_kit_works()


def test_binder_alone_builds_an_environment_that_runs_a_notebook_and_the_app(fresh, project):
    """The steps of repo2docker, in its order."""
    assert (project / "binder/runtime.txt").read_text().strip() == "python-3.11"
    fresh.install_libraries("--no-deps", *IN_BINDERS_IMAGE)
    alone = shutil.copy(project / "binder/requirements.txt", fresh.home)
    fresh.install_libraries("--requirement", alone)
    fresh.run(project / "binder/postBuild", cwd=project)
    fresh.run(fresh.python, "-m", "pip", "check")
    fresh.run(fresh.python, "-m", "jupyter", "execute", project / "notebooks/start.ipynb")
    jupyter = [fresh.python, "-m", "jupyterlab", "--ip=127.0.0.1", "--no-browser", "--allow-root"]
    with Server.run(fresh.home, *jupyter, project, env=fresh.variables) as binder:
        assert_shows_the_table(binder.fetch("/voila/render/notebooks/app.ipynb"))
