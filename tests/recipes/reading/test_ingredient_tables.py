import pytest
from recipe_notes import servings_in

from cookpub.foods.catalogue import load_foods
from cookpub.recipes.reader import read_ingredients


@pytest.mark.parametrize(
    "table",
    [
        "| Amount (4 portions) | Unit | Item |\n|-|-|-|\n| 200 | g | flour |\n| - | - | salt |\n| - | - | oil |\n| - | - | basil |",
        "| Ingredient | Amount (4 portions) | Remark |\n|-|-|-|\n| flour | 200 g | - |\n| salt | - | - |\n| oil | - | - |\n| basil | - | - |",
        "Amount (4 portions) | Ingredient\n---|---\n200 g | flour\n- | salt\n- | oil\n- | basil",
        "| Co | 4 porce | 8 porcí |\n|-|-|-|\n| mouka | 200 g | 400 g |\n| sůl | - | - |\n| olej | - | - |\n| bazalka | - | - |",
    ],
)
@pytest.mark.parametrize("heading", ["", "## Ingredients\n\n"])
def test_a_table_whose_head_counts_the_servings(table, heading):
    body = f"# Flatbread\n\n{heading}{table}\n\nKnead and bake.\n"
    found = read_ingredients(body, load_foods())
    assert [(each.quantity, each.unit) for each in found] == [(200, "g"), *[(None, None)] * 3]
    assert all(each.food and "|" not in each.name for each in found)
    assert servings_in(body) == 4


def test_a_table_of_one_serving_lists_no_ingredients():
    body = "# Flatbread\n\n| | 1 portion |\n|-|-|\n| Taste | good |\n| Cost | low |\n"
    assert read_ingredients(body, load_foods()) == []
