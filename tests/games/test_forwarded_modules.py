"""The module names that release 1.0.0 documented."""

import json
import runpy
import shutil
import sys
from functools import cache

import numpy as np

from games.clamor.bots.hard import evaluation as clamor_evaluation
from games.clamor.bots.hard import fitted_policy
from games.clash.bots.hard import fitting as clash_fitting
from games.engine import sight
from games.engine.bots.networks.layer import OUTPUTS


def test_bots_can_still_import_sight():
    from games.bots.sight import Bot, Sight

    assert (Bot, Sight) == (sight.Bot, sight.Sight)


def check_fits(module, folder, copy, monkeypatch):
    """The command writes each of the folder's networks anew, in the same shape."""
    monkeypatch.setattr(sys, "argv", ["fitting", "12"])
    runpy.run_module(module, run_name="__main__")
    for file in folder.glob("*.json"):
        committed, fitted = (json.loads(f.read_text()) for f in (file, copy / file.name))
        assert list(fitted) == list(committed)
        assert fitted != committed
        assert any(fitted[OUTPUTS])
        for name, weights in fitted.items():
            assert len(weights) == len(committed[name])
            assert np.isfinite(weights).all()


def test_the_command_that_fits_clamors_weights_writes_each_of_them(tmp_path, monkeypatch):
    folder = fitted_policy.FOLDER
    for file in folder.glob("*.json"):
        shutil.copy(file, tmp_path)
    monkeypatch.setattr(clamor_evaluation, "WEIGHTS_FILE", tmp_path / "weights.json")
    monkeypatch.setattr(fitted_policy, "FOLDER", tmp_path)
    # Networks that are read from the copy must not outlast the test.
    for module in (clamor_evaluation, fitted_policy):
        monkeypatch.setattr(module, "_network", cache(module._network.__wrapped__))
    check_fits("games.bots.clamor.fitting", folder, tmp_path, monkeypatch)


def test_the_command_that_fits_clashs_weights_writes_each_of_them(tmp_path, monkeypatch):
    folder = clash_fitting.WEIGHTS_FILE.parent
    monkeypatch.setattr(clash_fitting, "WEIGHTS_FILE", tmp_path / "weights.json")
    check_fits("games.bots.clash.hard.fitting", folder, tmp_path, monkeypatch)
