import numpy as np
import pytest

from ai import weights
from ai.search.chart import FAR, chart_of
from ai.search.evaluation import FEATURES, evaluate
from ai.search.work import Work
from ai.training.fitting import Model, chance_of, features_of, targets_of
from ai.training.selfplay import SAMPLE, play_game
from citadel.boards import BOARDS
from citadel.compiler import records
from citadel.core.floor import floor_of


def test_hindsight_carries_a_result_back_only_along_best_moves():
    samples = np.zeros(4, SAMPLE)
    samples["score"], samples["goes_on"] = [0, 0, 0, 30000], [False, True, True, False]
    assert targets_of(samples, 0.5) == pytest.approx([0.5, 0.625, 0.75, 1])


@pytest.mark.slow
def test_fitting_learns_and_the_search_evaluates_what_was_fitted():
    samples = np.concatenate(
        [np.array(play_game(weights.load(), 200, seed), SAMPLE) for seed in range(12)], dtype=SAMPLE
    )
    data = (*features_of(samples), targets_of(samples, 0.8))
    model = Model(np.zeros(FEATURES, np.int16))
    before = model.loss(*data)
    list(model.fit(data, epochs=150))
    assert model.loss(*data) < before / 3

    work, points = records(Work, 1)[0], []
    work.weights[:FEATURES], work.sight = model.whole_numbers(), FAR
    for sample in samples[::10]:
        board = list(BOARDS.values())[sample["board"]]
        work.floor, work.chart, work.frames[0].pos = floor_of(board)[0], chart_of(board), sample["state"]
        points.append(evaluate(work, work.frames[0]) * (-1 if sample["state"]["side"] else 1))
    assert model.loss(*(part[::10] for part in data[:2]), chance_of(np.array(points))) < 1e-4
