"""Itemsets and rows as chips in slots. Where the slots do not fit, the chips run on."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from apriori_trace.data.codes import MISSING
from apriori_trace.data.dataset import Column
from apriori_trace.marks import names
from apriori_trace.marks.cache import remembered
from apriori_trace.mining.items import Itemset
from apriori_trace.mining.prepare import Setup
from apriori_trace.text import Name, display_width
from apriori_trace.view.frame import Heading
from apriori_trace.view.marks import NO_IDENTITY, Chip, Chips, Identity, Remark, Role, Slots

# In ems
LETTER = 0.52
PADDING = 1.2
WIDEST_SLOT = 9.0
ROOM_FOR_SLOTS = 40.0

LONGEST_HEADING = 9  # in letters. A longer name takes a second line.

Marked = Mapping[int, Role]  # the roles of some items
UNMARKED: Marked = {}


class Plan(NamedTuple):
    """The attributes that have a slot, and how wide each is."""

    attributes: list[int]
    widths: list[float]


def slot_width(column: Column) -> float:
    if column.is_basket_item:
        letters: float = display_width(column.name[:40])
    else:  # The attribute's name stands above its labels, in smaller letters.
        labels = max((display_width(label[:40]) for label in column.labels[:50]), default=0)
        letters = max(labels, min(0.8 * display_width(column.name[:40]) - 1, LONGEST_HEADING))
    return round(min(max(letters, 1.6) * LETTER + PADDING, WIDEST_SLOT), 1)


def chips_width(setup: Setup, itemset: Itemset) -> list[float]:
    """About how wide each of its chips is, where they run on."""
    words = names.brief_words(setup, itemset)
    return [min(display_width(word[:40]) * LETTER + PADDING, WIDEST_SLOT) for word in words]


def plan_of(setup: Setup, attributes: Iterable[int]) -> Plan:
    chosen = sorted(set(attributes))
    return Plan(chosen, [slot_width(setup.data.columns[attribute]) for attribute in chosen])


@remembered
def whole_plan(setup: Setup) -> Plan | None:
    """A slot for every attribute, if they fit."""
    plan = plan_of(setup, setup.attributes[: int(ROOM_FOR_SLOTS)])
    return plan if sum(plan.widths) <= ROOM_FOR_SLOTS else None


def plan_for(setup: Setup, *itemsets: Itemset) -> Plan:
    """Every slot if they fit, or else those that these itemsets use."""
    used = (setup.items.attribute[item] for itemset in itemsets for item in itemset)
    return whole_plan(setup) or plan_of(setup, used)


def heading(setup: Setup, plan: Plan | None) -> Heading:
    """The attributes' names. The item of a basket is its own name."""
    columns = [setup.data.columns[attribute] for attribute in plan.attributes] if plan else []
    if all(column.is_basket_item for column in columns):
        return Heading()
    return Heading(Slots([Remark(Name("" if c.is_basket_item else c.name)) for c in columns]))


def identity(itemset: Itemset, *parents: Itemset, falls: bool = False) -> Identity:
    """The same in every list and in every cycle."""
    key, *others = ("-".join(map(str, each)) for each in (itemset, *parents))
    return Identity(key, tuple(others), falls)


def in_slots(
    setup: Setup,
    plan: Plan,
    itemset: Itemset,
    marked: Marked = UNMARKED,
    who: Identity = NO_IDENTITY,
) -> Slots:
    chips, attribute = names.chips_of(setup), setup.items.attribute
    placed = {attribute[item]: _in_slot(chips[item], marked) for item in itemset}
    return Slots([placed.get(a) for a in plan.attributes], names.bare(setup, itemset), who)


def run_on(
    setup: Setup, itemset: Itemset, marked: Marked = UNMARKED, who: Identity = NO_IDENTITY
) -> Chips:
    words = names.bare(setup, itemset, who)
    sides = ([_marked(chip, marked) for chip in side] for side in words.sides)
    return Chips(*sides, joint=words.joint, identity=who) if marked else words


def row_in_slots(setup: Setup, plan: Plan, row: int, marked: Marked = UNMARKED) -> Slots:
    """A missing value shows as a question mark. An item that was not bought is just absent."""
    chips, numbers = names.chips_of(setup), setup.items.numbers

    def content(attribute: int) -> Chip | Remark | None:
        column = setup.data.columns[attribute]
        if (code := column.codes[row]) != MISSING:
            return _in_slot(chips[numbers[attribute, code]], marked)
        return None if column.is_basket_item else Remark("?", Role.MUTED)

    contents = list(map(content, plan.attributes))
    words = (it.label if isinstance(it, Chip) else "?" for it in contents if it)
    return Slots(contents, Name(", ".join(words)))


def under(plan: Plan, remark: Callable[[int], Remark | None]) -> Slots:
    """A remark under each attribute's slot."""
    return Slots([remark(attribute) or Remark("") for attribute in plan.attributes])


def m_items(setup: Setup, plan: Plan, itemset: Itemset) -> Slots:
    labels = dict(zip(setup.items.slots, setup.items.vector(itemset), strict=True))

    def number(attribute: int) -> Remark | None:
        label = labels.get(attribute)  # The class has no slot in Weka's vector.
        return (
            None if label is None else Remark(str(label), Role.MUTED if label < 0 else Role.PLAIN)
        )

    return under(plan, number)._replace(text=names.vector(setup, itemset))


def _in_slot(chip: Chip, marked: Marked) -> Chip:
    """The slot's heading names the attribute."""
    return _marked(chip._replace(shows_attribute=False) if chip.shows_attribute else chip, marked)


def _marked(chip: Chip, marked: Marked) -> Chip:
    return chip._replace(role=marked[chip.item]) if chip.item in marked else chip
