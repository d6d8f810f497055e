"""A dislike counts from the moment it is said, though only a review writes it into the profile."""

from dataclasses import replace

from cookpub.household.profile import Profile, read_profile
from cookpub.pantry.kitchen import Kitchen


def profile_with_dislikes(kitchen: Kitchen) -> Profile:
    profile = read_profile(kitchen)
    records = kitchen.feedback.data["records"]
    if not (waiting := [record for record in records if not (record.get("landing") or {}).get("applied")]):
        return profile
    from cookpub.household.feedback.records import LANDS_FROM, is_active, remarks_in
    from cookpub.household.feedback.statements import DISLIKE

    disliked = (
        remark.goods.name
        for record in filter(is_active, waiting)
        for remark in remarks_in(record, kitchen)
        if remark.goods and remark.stance == DISLIKE and remark.importance >= LANDS_FROM
    )
    return replace(
        profile, _dislikes=tuple(name for name in dict.fromkeys(disliked) if name not in profile.avoid)
    )
