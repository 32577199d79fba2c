import pytest

from calcmath import Rules


def test_the_classic_orders_are_those_of_the_card_table():
    assert Rules().orders == (
        (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13),
        (2, 4, 6, 8, 10, 12, 1, 3, 5, 7, 9, 11, 13),
        (3, 6, 9, 12, 2, 5, 8, 11, 1, 4, 7, 10, 13),
        (4, 8, 12, 3, 7, 11, 2, 6, 10, 1, 5, 9, 13),
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"piles": 2}, "3, 4 or 5 piles"),
        ({"piles": 4.0}, "3, 4 or 5 piles"),
        ({"ranks": 14}, "from 5 to 13"),
        ({"ranks": "13"}, "from 5 to 13"),
        ({"started": "no"}, "started must be True or False"),
        ({"steps": (1, 2, 3)}, "four different steps"),
        ({"steps": (1, 2, 3, 3)}, "four different steps"),
        ({"steps": (1, 2, 3, 13)}, "from 1 to 12"),
        ({"steps": (True, 2, 3, 4)}, "four different steps"),
        ({"steps": None}, "four different steps"),
        ({"ranks": 12, "steps": (1, 2, 5, 7)}, "Step 2 never reaches 1, 3, 5, 7, 9 or 11"),
        ({"ranks": 12}, "only steps 1, 5, 7 and 11 work"),
    ],
)
def test_impossible_rules_are_refused_with_their_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**options)


def test_steps_may_be_a_list_or_a_range():
    assert {Rules(steps=[1, 2, 3, 4]), Rules(steps=range(1, 5))} == {Rules()}


def test_a_rule_set_is_named_by_what_it_changes():
    assert str(Rules()) == "Classic"
    assert str(Rules(piles=3, ranks=7, started=False)) == "7-clock · 3 piles · empty foundations"
