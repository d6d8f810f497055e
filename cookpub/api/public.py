"""The names that `cookpub` offers. Programs rely on them, so none ever goes."""

from cookpub.api.notebook import Notebook
from cookpub.api.results.advice import FoodAdvice, RecipeName
from cookpub.api.results.buying import Bought, BoughtItem, Purchase, Purchases, Spending
from cookpub.api.results.cooking import Cookable
from cookpub.api.results.entries import Attached, Deleted, Ingredient, Renamed, Shown, Total
from cookpub.api.results.facts import Needed, RecipeFacts
from cookpub.api.results.finding import Entry, EntryList, Hit, Hits, Match
from cookpub.api.results.history import Confirmed, Discarded, Event, Undone
from cookpub.api.results.household import (
    Allergy,
    FeedbackRecord,
    FeedbackRecords,
    Profile,
    ProfileChanged,
    Recorded,
    Reviewed,
)
from cookpub.api.results.importing import Imported
from cookpub.api.results.logs import Brew, Brewed, Brews, Cooked, Cooking, MenuSlot, TeaLog
from cookpub.api.results.menu import MenuMeal, MenuRule, MenuRuleChanged, MenuWeek
from cookpub.api.results.plans import (
    Meal,
    MealProposal,
    PlanDay,
    PlannedItem,
    SavedPlan,
    ShoppingProposal,
    TripDraft,
    UnplannedDish,
    WeekStep,
)
from cookpub.api.results.reminders import DueMeal, Reminders, ToThaw
from cookpub.api.results.saving import Edited, Relabelled, Saved
from cookpub.api.results.sharing import Exported, Serving
from cookpub.api.results.shopping import (
    ListItem,
    ListItems,
    RecipeItem,
    RecipeShopping,
    ShoppingList,
    SkippedItem,
)
from cookpub.api.results.skills import (
    Forgotten,
    Installed,
    Passages,
    SkillInfo,
    SkillProposal,
    SkillSaved,
    SkillText,
    SkillValidation,
)
from cookpub.api.results.stock import Handled, Item, PantryItem, PantryItems, Quantity, Stock, Used, UsedItems
from cookpub.api.results.syncing import Synced
from cookpub.api.results.tea import BestWay, DrunkTea, Finished, Shelf, ShelfTea, Suggestion, TeaStats
from cookpub.api.results.upkeep import Built, FileProblem, Started, Validation
from cookpub.api.results.written import Written
from cookpub.errors import BadArgument, BadFile, CookpubError
from cookpub.household.consulting import Figures, Rank, RankedFood
from cookpub.household.feedback_hooks import Offer
from cookpub.importers.draft import Import, LeftOut, Skipped
from cookpub.notebook.assets import Attachment
from cookpub.pantry.purchases.costs import Cost
from cookpub.planning.pairings.checking import Finding, PlanCheck
from cookpub.planning.pairings.quantities import GroupCheck
from cookpub.recipes.facts.contents import Allergen
from cookpub.recipes.facts.facts import Nutrition
from cookpub.result import Listing, Result
from cookpub.skills.installing import KeptSkill
from cookpub.skills.packs.results import ImportSummary, Problem, SearchResult, Verification
from cookpub.sync.disputes import Conflict
from cookpub.tea.best_way import Comparison, Tried
from cookpub.web.export.findings import Removed, Unsure

__all__ = [
    "Allergen", "Allergy", "Attached", "Attachment", "BadArgument", "BadFile", "BestWay", "Bought",
    "BoughtItem", "Brew", "Brewed", "Brews", "Built", "Comparison", "Confirmed", "Conflict", "Cookable",
    "Cooked", "Cooking", "CookpubError", "Cost", "Deleted", "Discarded", "DrunkTea", "DueMeal", "Edited",
    "Entry", "EntryList", "Event", "Exported", "FeedbackRecord", "FeedbackRecords", "Figures",
    "FileProblem", "Finding", "Finished", "FoodAdvice", "Forgotten", "GroupCheck", "Handled", "Hit", "Hits",
    "Import", "ImportSummary", "Imported", "Ingredient", "Installed", "Item", "KeptSkill",
    "LeftOut", "ListItem",
    "ListItems", "Listing", "Match", "Meal", "MealProposal", "MenuMeal", "MenuRule", "MenuRuleChanged",
    "MenuSlot", "MenuWeek", "Needed", "Notebook", "Nutrition", "Offer", "PantryItem", "PantryItems",
    "Passages", "PlanCheck", "PlanDay", "PlannedItem", "Problem", "Profile", "ProfileChanged", "Purchase",
    "Purchases", "Quantity", "Rank", "RankedFood", "RecipeFacts", "RecipeItem", "RecipeName",
    "RecipeShopping", "Recorded", "Relabelled", "Reminders", "Removed", "Renamed",
    "Result", "Reviewed", "Saved",
    "SavedPlan", "SearchResult", "Serving", "Shelf", "ShelfTea", "ShoppingList", "ShoppingProposal",
    "Shown", "SkillInfo", "SkillProposal", "SkillSaved", "SkillText", "SkillValidation", "Skipped",
    "SkippedItem", "Spending", "Started", "Stock", "Suggestion", "Synced", "TeaLog", "TeaStats", "ToThaw",
    "Total", "Tried", "TripDraft", "Undone", "UnplannedDish", "Unsure", "Used", "UsedItems", "Validation",
    "Verification", "WeekStep", "Written",
]  # fmt: skip
