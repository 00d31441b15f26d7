"""The menu's way into the tutorial."""

from functools import partial

from arco_tui.teaching.courses import courses
from arco_tui.ui.widgets.dialogs import Question
from arco_tui.ui.widgets.guides import open_course
from arco_tui.ui.widgets.lists import Choice


class CoursesDialog(Question):
    def __init__(self) -> None:
        answers = [
            Choice(course.name, partial(open_course, self.app, id), course.about)
            for id, course in courses(self.app.catalog).items()
        ]
        super().__init__("Tutorial", "Each takes a few minutes, and you learn by playing.", answers)
