import sys
import tomllib
from types import SimpleNamespace

import build_hook
import workshop

from tools import fonts
from tools.definitions import build
from tools.wordlists import sources


def test_a_source_install_goes_on_without_the_definitions_and_says_so(monkeypatch, tmp_path):
    offline = (sys.executable, "-c", "raise SystemExit('no network')")
    monkeypatch.setitem(sources._DOWNLOADS, "pip", offline)
    monkeypatch.setattr(sources, "CACHE", tmp_path / "cache")
    monkeypatch.setattr(fonts, "copy_fonts", lambda _folder: None)
    monkeypatch.setattr(build.Lexicon, "listings", lambda *_: ())
    warnings, data = [], {"force_include": {}}
    application = SimpleNamespace(display_warning=warnings.append)
    hook = build_hook.ResourcesHook(str(tmp_path), {}, None, None, "", "wheel", application)
    hook.initialize("standard", data)
    for language, warning in zip(build.RECIPES, warnings, strict=True):
        assert f"without definitions ({language})" in warning and "no network" in warning
    assert list(data["force_include"].values()) == ["juste_mot_qt/resources"]


def test_no_source_of_data_is_installed_with_what_it_depends_on():
    project = tomllib.loads((workshop.ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    names = [source.pin.partition("==")[0] for source in sources.SOURCES.values()]
    required = project["build-system"]["requires"]
    assert [each for each in required if each.startswith(tuple(names))] == []


def test_the_notice_of_the_dictionary_says_where_its_source_is():
    notice = (workshop.ROOT / "resources/licences/grammalecte.txt").read_text(encoding="utf-8")
    version = sources.SOURCES["hunspell"].filename.split("_")[1].partition("-")[0]
    assert f"https://grammalecte.net/download/fr/hunspell-french-dictionaries-v{version}." in notice
