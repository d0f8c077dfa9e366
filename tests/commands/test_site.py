"""`huntkit site`, with small stand-ins for its npm packages. tests/browser runs the real ones."""

import gzip
import io
import json
import re
import socket
import sys
import tarfile
import zipfile
from hashlib import sha256
from pathlib import Path

import pytest

import huntkit as hk
from huntkit._commands import main
from huntkit._commands import site as command
from huntkit.widgets.hosts.browser import sources
from huntkit.widgets.hosts.browser.contents import FOLDER, Contents
from tests.programs import ROOT

SAMPLES = ROOT / "tests" / "samples"
NPM = """#!{python}
import shutil, sys
shutil.copy({folder!r} + "/" + sys.argv[2].replace("@", "-") + ".tgz", ".")
"""


def write_archive(path, files):
    with tarfile.open(path, "w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))


@pytest.fixture(autouse=True)
def packages(tmp_path, monkeypatch):
    """The folder that `npm pack` would leave, on a computer with neither npm nor Node.js."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HUNTKIT_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(sources, "kit", dict)
    monkeypatch.setattr(sources, "DEPENDENCIES", ())
    (folder := tmp_path / "packages").mkdir()
    zipfile.ZipFile(empty := io.BytesIO(), "w").close()
    for constant in ("PYODIDE", "PLOTLY"):
        package = getattr(command, constant)
        files = dict.fromkeys(package.checksums, empty.getvalue())
        checksums = dict.fromkeys(files, sha256(empty.getvalue()).hexdigest())
        monkeypatch.setattr(command, constant, package._replace(checksums=checksums))
        write_archive(folder / f"{package.stem}.tgz", files)
    return folder


def build(*flags):
    return main(["site", "-o", "out", *map(str, flags)])


def install_npm(script):
    Path("bin").mkdir()
    Path("bin/npm").write_text(script)
    Path("bin/npm").chmod(0o755)


def written():
    return {path.as_posix(): path.read_bytes() for path in Path("out").rglob("*.*")}


def test_a_site_has_only_everyday_file_types_and_names_no_other_host(capsys):
    assert build("--packages", "packages") == 0
    assert "Node.js was not found" in capsys.readouterr().err
    files = written()
    suffixes = {".data", ".html", ".js", ".json", ".png", ".svg", ".txt"}
    assert {Path(path).suffix for path in files} == suffixes
    for page in Path("out").glob("*.html"):
        for target in re.findall(r'(?:href|src)="([^"#]+)', page.read_text("utf-8")):
            assert (Path("out") / target).exists(), target
    for icon in json.loads(files["out/manifest.json"])["icons"]:
        width = int.from_bytes(files[f"out/{icon['src']}"][16:20])
        assert icon["sizes"] == f"{width}x{width}"


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for npm is a script.")
def test_npm_is_asked_once_and_again_only_if_the_cache_is_damaged(packages, capsys):
    install_npm(NPM.format(python=sys.executable, folder=str(packages)))
    assert build() == 0
    first = written()
    packages.rename("gone")
    assert build() == 0
    assert written() == first
    next(Path("cache").rglob("*.wasm")).write_text("damaged")
    assert build() == 2
    assert "npm could not fetch pyodide@" in capsys.readouterr().err


def test_without_npm_or_packages_it_says_what_to_install(capsys):
    assert build() == 2
    said = capsys.readouterr().err
    assert "Install Node.js" in said
    assert f"npm pack {command.PYODIDE.spec} {command.PLOTLY.spec}" in said
    assert not Path("out").exists()


def test_the_guide_names_the_pinned_versions():
    guide = (ROOT / "docs" / "guide" / "site.md").read_text("utf-8")
    assert f"npm pack {command.PYODIDE.spec} {command.PLOTLY.spec}" in guide


def test_packages_may_be_as_npm_installs_them(packages):
    for package in (command.PYODIDE, command.PLOTLY):
        (folder := Path("project/node_modules", package.name)).mkdir(parents=True)
        with tarfile.open(packages / f"{package.stem}.tgz") as archive:
            for member in archive:
                (folder / Path(member.name).name).write_bytes(archive.extractfile(member).read())
    assert build("--packages", "project") == 0


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (Path.unlink, "does not hold pyodide@"),
        (lambda path: path.write_bytes(path.read_bytes()[:80]), "cannot be read"),
        (lambda path: write_archive(path, {"pyodide.mjs": b"other"}), "does not have the checksum"),
    ],
)
def test_a_package_that_is_not_the_pinned_one_is_refused(packages, capsys, damage, cause):
    damage(packages / f"{command.PYODIDE.stem}.tgz")
    assert build("--packages", packages) == 2
    assert cause in capsys.readouterr().err


def test_a_new_build_replaces_an_earlier_one_and_no_other_file(capsys):
    Path("out").mkdir()
    Path("out/index.html").write_text("mine")
    assert build("--packages", "packages") == 2
    assert "index.html: the site would replace this file" in capsys.readouterr().err
    assert written() == {"out/index.html": b"mine"}
    Path("out/index.html").rename("out/about.html")
    build("--packages", "packages")
    first = written()
    build("--title", "Chess club")
    second = written()
    assert second["out/about.html"] == b"mine"
    assert [Path(path).name[:8] for path in first.keys() - second.keys()] == ["contents"]
    assert first["out/huntkit-offline.js"][:40] != second["out/huntkit-offline.js"][:40]


@pytest.mark.parametrize(("own", "other"), [("en", "de"), ("de", "en")])
def test_the_plain_pages_are_in_every_language_and_begin_in_the_sites_own(own, other):
    assert build("--packages", "packages", "--language", own) == 0
    pages = {"index": own, "rules-night": own, f"rules-night-{other}": other}
    for name, language in pages.items():
        assert f'<html lang="{language}">' in Path("out", f"{name}.html").read_text("utf-8")


def test_a_teachers_files_reach_the_pages_and_the_browser(tmp_path):
    Path("names.toml").write_text('game = "night"\nnames.vampire = "<b>Count"')
    sheet, lesson = SAMPLES / "creatures-1.xlsx", SAMPLES / "lesson-1.toml"
    flags = ["--edition", "names.toml", "--edition", sheet, "--lessons", lesson]
    flags += ["--quiz", SAMPLES / "quiz-1.csv", "--title", "</script> & Söhne"]
    assert build("--packages", "packages", *flags) == 0
    start, rules = (
        Path("out", name).read_text("utf-8") for name in ("index.html", "rules-night.html")
    )
    assert "<title>&lt;/script&gt; &amp; Söhne</title>" in start
    assert start.count("</script>") == 1
    assert "Our lessons" in start
    assert "<h3>&lt;b&gt;Count</h3>" in rules

    packed = gzip.decompress(next(Path("out").rglob("contents-*")).read_bytes())
    assert str(SAMPLES).encode() not in packed
    stream = io.BytesIO(packed)
    for path, size in json.loads(stream.readline()):
        (file := tmp_path / path.lstrip("/")).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(stream.read(size))
    contents = Contents.unpacked(tmp_path / FOLDER.lstrip("/"))
    assert list(contents.editions.values()) == list(map(hk.load_edition, ["names.toml", sheet]))
    ((_, (file,)),) = contents.courses.values()
    assert file.read_bytes() == lesson.read_bytes()
    assert len(contents.quizzes) == 1


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--edition", "missing.toml"], "missing.toml: cannot be read"),
        (["--lessons", "packages"], "holds no .toml file"),
        (["--quiz", SAMPLES / "lesson-1.toml"], "lesson-1.toml"),
        (["--lessons", SAMPLES / "lesson-1.toml"] * 2, "--lessons: it is given more than once"),
        (["--port", "9000"], "with -o the site is only written"),
        (["-o", ""], "the folder's name is empty"),
        (["-o", SAMPLES / "lesson-1.toml"], "the site cannot be written"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(capsys, flags, cause):
    assert build("--packages", "packages", *flags) == 2
    assert cause in capsys.readouterr().err
    assert not Path("out").exists()


def test_without_a_folder_it_serves_the_site_on_loopback(monkeypatch, capsys):
    def answer_one_visit(server):
        with socket.create_connection(server.server_address) as visitor:
            visitor.sendall(b"GET /manifest.json HTTP/1.0\r\n\r\n")
            server.handle_request()
            assert b'"name": "Ours"' in visitor.makefile("rb").read()
        assert server.server_address[0] == "127.0.0.1"
        raise KeyboardInterrupt

    monkeypatch.setattr(command.ThreadingHTTPServer, "serve_forever", answer_one_visit)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        words = [
            "site",
            "--packages",
            "packages",
            "--title",
            "Ours",
            "--no-browser",
            "--port",
            port,
        ]
        assert main(words) == 2
    assert main(words) == 130
    said = capsys.readouterr()
    assert f"cannot listen on port {port}" in said.err
    assert f"http://127.0.0.1:{port}/" in said.out
