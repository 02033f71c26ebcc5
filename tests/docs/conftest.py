import pytest


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("POKERLAB_STORE", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
