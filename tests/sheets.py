"""Every sheet that the game ships, by a name for the tests' reports."""

from juste_mot_qt.rules.categories import THEMES, Classic, Scoring, own_theme
from juste_mot_qt.rules.sheets import junior_sheet, short_sheet, with_themes

FOOD, BODY, JOB, NAME, COUNTRY = THEMES
KITCHEN = own_theme("In the kitchen")
SHORT = short_sheet(Scoring())
SHEETS = {
    "short": SHORT,
    "junior": junior_sheet(Scoring()),
    "short junior": junior_sheet(SHORT),
    "food and body": with_themes(Scoring(), (FOOD, BODY)),
    "short, job and country": with_themes(SHORT, (JOB, COUNTRY)),
    "short, own and name": with_themes(SHORT, (KITCHEN, NAME)),
    "short junior, food": junior_sheet(with_themes(SHORT, (FOOD, Classic.CITY))),
}
