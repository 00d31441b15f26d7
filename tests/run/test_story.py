import pytest
from msgspec.structs import replace

from arco_tui.content.catalog import Catalog
from arco_tui.content.loader import builtin, check
from arco_tui.content.schemas.fighters import Archetype
from arco_tui.run.game import Run, RunSetup
from arco_tui.run.hero import suggested
from arco_tui.run.story import passage


def opening(archetype="monk"):
    return Run.start(builtin(), RunSetup(seed="tale", hero=suggested(builtin(), archetype))).view()


@pytest.mark.parametrize("archetype", builtin().all(Archetype))
def test_every_archetype_has_a_passage_of_its_own_for_every_moment(archetype):
    view = opening(archetype)
    moments = [{}, {"act": 2}, {"act": 3}, {"result": "won"}, {"result": "lost"}, {"encore": 1}]
    told = {passage(builtin(), replace(view, **moment)) for moment in moments}
    assert len(told - {""}) == len(moments)


@pytest.mark.parametrize(
    "moment",
    [{"floor": 1}, {"scene": "draft"}, {"act": 4}, {"encore": 2}, {"result": "abandoned"}],
)
def test_other_moments_have_none(moment):
    assert passage(builtin(), replace(opening(), **moment)) == ""


def test_an_archetype_needs_no_story():
    assert passage(Catalog.EMPTY, opening()) == ""


def test_a_story_that_no_archetype_would_tell_is_a_mistake(tmp_path):
    (tmp_path / "mod.toml").write_text('[story.munk]\nstart = "Om."')
    (problem,) = check(tmp_path / "mod.toml")
    assert "did you mean 'monk'" in str(problem)
