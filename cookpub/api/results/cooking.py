"""The result of can-cook."""

from cookpub.pantry.cooking import Cookable as Cookable
