import hashlib
import io
import sys
import tarfile
import zipfile

import pytest

from tools.wordlists import frequency, sources, writer
from tools.wordlists.sources import Source, SourceError


def tar():
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w:gz") as archive:
        member = tarfile.TarInfo("./data/fr.dic")
        member.size = 3
        archive.addfile(member, io.BytesIO(b"mot"))
    return stream.getvalue()


def wheel():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("package/data/fr.dic", "mot")
    return stream.getvalue()


def deb():
    members = {b"debian-binary": b"2.0", b"data.tar.gz": tar()}
    return b"!<arch>\n" + b"".join(
        b"%-48s%-10d`\n" % (name, len(content)) + content + b"\n" * (len(content) % 2)
        for name, content in members.items()
    )


@pytest.fixture
def offer(tmp_path, monkeypatch):
    """Pin a package, and have a stand-in for its client deliver some content."""

    def offer(filename, pinned, delivered=None):
        origin = tmp_path / filename
        origin.write_bytes(delivered or pinned)
        source = Source("npm", str(origin), filename, hashlib.sha256(pinned).hexdigest())
        client = (sys.executable, "-c", "import shutil, sys; shutil.copy(sys.argv[1], '.')")
        monkeypatch.setattr(sources, "CACHE", tmp_path / "cache")
        monkeypatch.setitem(sources.SOURCES, "sample", source)
        monkeypatch.setitem(sources._DOWNLOADS, "npm", client)
        return origin

    return offer


@pytest.mark.parametrize(("filename", "pack"), [("a.tgz", tar), ("a.whl", wheel), ("a.deb", deb)])
def test_a_package_is_fetched_once_then_read_from_the_cache(offer, filename, pack):
    origin = offer(filename, pack())
    assert sources.read("sample", "data/fr.dic") == b"mot"
    origin.unlink()
    assert sources.read("sample", "fr.dic") == b"mot"
    with pytest.raises(SourceError, match=r"0 files called r\.dic"):
        sources.read("sample", "r.dic")


def test_another_package_than_the_pinned_one_is_not_kept(offer):
    offer("a.whl", wheel(), delivered=b"something else")
    with pytest.raises(SourceError, match="SHA-256"):
        sources.archive("sample")
    assert list(sources.CACHE.iterdir()) == []


def test_a_changed_cache_is_noticed(offer):
    offer("a.whl", wheel())
    sources.archive("sample").write_bytes(b"something else")
    with pytest.raises(SourceError, match=r"Delete .*a\.whl"):
        sources.archive("sample")


def test_a_failed_download_and_a_missing_client_are_explained(offer, monkeypatch):
    offer("a.tgz", tar()).unlink()
    with pytest.raises(SourceError, match=r"(?s)npm cannot fetch.*FileNotFoundError"):
        sources.archive("sample")
    monkeypatch.setitem(sources._DOWNLOADS, "npm", ("no-such-client",))
    with pytest.raises(SourceError, match="Install npm"):
        sources.archive("sample")


def test_a_frequency_table_is_read_in_centibels():
    header = b"\xdc\x00\x04\x82\xa6format\xa2cB\xa7version\x01"
    bands = b"\x90" + b"\x92\xa2de\xa2\xc3\xa0" + b"\x91\xd9\x20" + b"a" * 32
    assert frequency.unpack(header + bands) == {"de": 8.99, "à": 8.99, "a" * 32: 8.98}


def test_a_frequency_counts_both_spellings_of_a_ligature(monkeypatch):
    monkeypatch.setattr(frequency, "table", lambda _: {"cœur": 5, "coeur": 5, "le": 7, "mans": 4})
    assert [frequency.zipf(word) for word in ("Cœur", "Le Mans", "chalq")] == [5.3, 4, 0]


def test_checking_writes_nothing_and_installing_only_what_differs(tmp_path):
    built, shipped = tmp_path / "built", tmp_path / "shipped"
    built.mkdir()
    writer.write_lexicon(built, {}, {})
    assert "words.lex" in writer.outdated(built, shipped)
    assert not shipped.exists()
    writer.install(built, shipped)
    (shipped / "cities.lex").write_bytes(b"stale")
    assert writer.install(built, shipped) == ["cities.lex"]
    assert writer.outdated(built, shipped) == []
