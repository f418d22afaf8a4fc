"""Who paid whom, from what each seat and pot gained or lost."""

from collections.abc import Mapping
from typing import TypedDict

NOBODY = ""


class Payment(TypedDict):
    # "seat/0" or "pot/Pool"; or nobody, as when points are scored or forfeited.
    payer: str
    payee: str
    count: int


def payments(
    gains: Mapping[int, int], before: Mapping[str, int], after: Mapping[str, int]
) -> list[Payment]:
    """`before` and `after` are the pots. Where several pay several, they are paired in order."""
    changes = {f"seat/{seat}": gain for seat, gain in gains.items()}
    changes |= {f"pot/{pot}": after.get(pot, 0) - before.get(pot, 0) for pot in {**before, **after}}
    changes[NOBODY] = -sum(changes.values())
    paid = []
    for payer in changes:
        for payee in changes:
            if (count := min(-changes[payer], changes[payee])) > 0:
                changes[payer] += count
                changes[payee] -= count
                paid.append(Payment(payer=payer, payee=payee, count=count))
    return paid
