"""The module names that release 1.0.0 documented."""

import json
import runpy
import sys

import numpy as np

from games.clamor.bots.hard import evaluation as clamor_evaluation
from games.clash.bots.hard import fitting as clash_fitting
from games.engine import sight


def test_bots_can_still_import_sight():
    from games.bots.sight import Bot, Sight

    assert (Bot, Sight) == (sight.Bot, sight.Sight)


def test_the_command_that_fits_clamors_weights_writes_each_of_them(tmp_path, monkeypatch):
    committed = json.loads(clamor_evaluation.WEIGHTS_FILE.read_text())
    monkeypatch.setattr(clamor_evaluation, "WEIGHTS_FILE", written := tmp_path / "weights.json")
    monkeypatch.setattr(sys, "argv", ["fitting", "2"])
    runpy.run_module("games.bots.clamor.fitting", run_name="__main__")
    fitted = json.loads(written.read_text())
    assert list(fitted) == list(committed)
    assert fitted != committed
    assert any(fitted[clamor_evaluation.OUTPUTS])


def test_the_command_that_fits_clashs_weights_writes_each_of_them(tmp_path, monkeypatch):
    committed = json.loads(clash_fitting.WEIGHTS.read_text())
    monkeypatch.setattr(clash_fitting, "WEIGHTS", written := tmp_path / "weights.json")
    monkeypatch.setattr(clash_fitting, "DUELS", dict.fromkeys(clash_fitting.DUELS, 2))
    runpy.run_module("games.bots.clash.hard.fitting", run_name="__main__")
    fitted = json.loads(written.read_text())
    assert list(fitted) == list(committed)
    for layer, weights in fitted.items():
        assert np.shape(weights) == np.shape(committed[layer])
        assert np.isfinite(weights).all()
        assert np.any(weights)
