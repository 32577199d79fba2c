"""`/people`: taking a name, and switching between the people who share this computer.

It is a plain form, because only the server can set the cookie that tells who is who.
"""

from contextlib import closing
from datetime import date
from urllib.parse import parse_qsl, quote, urlencode

from tornado.web import HTTPError

from calcmath.app.handlers import AppHandler
from calcmath.app.visitors import remember_learner
from calcmath.records.database import Database, StorageError, home_database_path
from calcmath.records.learner import Learner
from calcmath.records.names import LONGEST_NAME
from calcmath.records.people import add_person, name_of, people, rename

_SWITCHED = "Someone else took a turn in another tab, so no name was changed."


class PeopleHandler(AppHandler):
    def prepare(self) -> None:
        visitor = self.server.identify(self)
        if not visitor or not visitor.may_switch:
            raise HTTPError(403)
        self._visitor = visitor

    def get(self) -> None:
        self._answer()

    def post(self) -> None:
        self._answer()

    def _answer(self) -> None:
        try:
            with closing(Database(home_database_path())) as database:
                learner = Learner(database, self._visitor.learner_id)
                if self.request.method == "POST":
                    self._change(Learner.enrolled(database, learner.id))
                elif self.request.headers.get("Accept") == "application/json":
                    self._tell_the_header(learner)
                else:
                    self._show_people(learner)
        except StorageError as error:
            self.set_status(503)
            self.show("Names cannot be kept just now", "apology.html", advice=str(error))

    def _change(self, learner: Learner) -> None:
        field = self.get_body_argument
        try:
            if picked := field("pick", ""):
                if picked not in (person.id for person in people(learner.database)):
                    raise ValueError("That person is no longer on this computer.")
                remember_learner(self, picked)
            elif field("new", None) is not None:
                remember_learner(self, add_person(learner.database, field("new")).id)
            elif field("who", learner.id) != learner.id:
                self.set_status(409)
                self._show_people(learner, _SWITCHED, keeps_typing=False)
                return
            else:
                rename(learner, field("name", ""))
        except ValueError as refusal:
            self.set_status(400)
            self._show_people(learner, str(refusal))
        else:
            self.redirect(self._way_back(), status=303)

    def _tell_the_header(self, learner: Learner) -> None:
        """Until someone on this computer takes a name, there is nobody to be mistaken for."""
        has_names = any(person.name for person in people(learner.database))
        self.finish({"name": name_of(learner), "has_names": has_names})

    def _way_back(self) -> str:
        route, _, query = self.get_query_argument("from", "").partition("?")
        if self.server.find_notebook(route, self._visitor) is None:
            return str(self.server.base_url)
        query = urlencode(parse_qsl(query, keep_blank_values=True))
        return f"{self.server.base_url}{quote(route)}{'?' if query else ''}{query}"

    def _show_people(self, learner: Learner, trouble: str = "", keeps_typing: bool = True) -> None:
        others = [
            (person, person.last_active and date.fromtimestamp(person.last_active))
            for person in people(learner.database)
            if person.id != learner.id
        ]
        self.show(
            "Who is here?",
            "people.html",
            name=name_of(learner),
            who=learner.id,
            others=others,
            trouble=trouble,
            typed={key: self.get_body_argument(key, "") for key in ("name", "new") if keeps_typing},
            longest=LONGEST_NAME,
            xsrf=self.xsrf_token.decode(),
            back=self._way_back(),
        )
