# Code generated from _async/axle.py by `deno task generate`. DO NOT EDIT.
from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from .. import types as t
from .._options import LaunchOptions, SessionOptions
from .._values import WHOLE
from .browser import Browser, own_session, start_session
from .client import Client

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Axle(Client):
    """A client with profiles, sessions and skills. It works in the host unless it is `private`."""

    def start(self, profile_id: str | None = None, **options: Unpack[SessionOptions]) -> Browser:
        """Starts a session: on `profile_id`, `temporary`, or with neither on the default profile."""
        return start_session(self, profile_id, options)

    def browser(self, name: str, *, sandbox: t.SandboxSpec | bool | None = None) -> Browser:
        """Starts a temporary session whose name stands for its id."""
        options: SessionOptions = {"temporary": True, "name": name}
        if sandbox is not None:
            options["sandbox"] = sandbox
        return self.start(**options)

    def attach(self, session_id: str) -> Browser:
        """Takes control of a detached session, with its tabs and refs."""
        return Browser(self, self.sessions_attach(session_id=session_id))

    def sessions(self) -> t.SessionsListResult:
        return self.sessions_list(max_chars=WHOLE)

    def profiles(self, group_name: str | None = None) -> t.ProfilesListResult:
        return self.profiles_list(group_name=group_name, max_chars=WHOLE)

    def profile(self, profile_id: str) -> t.ProfilesGetResult:
        return self.profiles_get(profile_id=profile_id)

    def create_profile(
        self,
        name: str,
        *,
        language: str | None = None,
        group_name: str | None = None,
        default: bool | None = None,
        patch: dict[str, t.Json] | None = None,
    ) -> t.ProfilesCreateResult:
        return self.profiles_create(
            name=name, language=language, group_name=group_name, default=default, patch=patch
        )

    def update_profile(
        self,
        profile_id: str,
        *,
        name: str | None = None,
        group_name: str | None = None,
        default: bool | None = None,
        patch: dict[str, t.Json] | None = None,
    ) -> t.ProfilesUpdateResult:
        return self.profiles_update(
            profile_id=profile_id, name=name, group_name=group_name, default=default, patch=patch
        )

    def delete_profile(self, profile_id: str, *, confirm: bool = False) -> t.ProfilesDeleteResult:
        return self.profiles_delete(profile_id=profile_id, confirm=confirm)

    def skills(self) -> t.SkillsListResult:
        return self.skills_list(max_chars=WHOLE)

    def describe_skill(self, skill_id: str) -> t.SkillsDescribeResult:
        return self.skills_describe(skill_id=skill_id, max_chars=WHOLE)

    def run_skill(
        self,
        profile_id: str | None,
        skill_id: str,
        *,
        inputs: dict[str, t.Json] | None = None,
        mode: Literal["sync", "async", "auto"] = "async",
        headless: bool | None = None,
        time_limit_ms: int | None = None,
        **parameters: t.Json,
    ) -> t.SkillsRunResult:
        """Starts a replay. The skill's parameters go in `inputs`, or by their own names."""
        return self.skills_run(
            profile_id=profile_id,
            skill_id=skill_id,
            inputs={**(inputs or {}), **parameters},
            mode=mode,
            headless=headless,
            time_limit_ms=time_limit_ms,
        )

    def skill_status(self, run_id: str, *, wait_ms: int | None = None) -> t.RunsGetResult:
        return self.runs_get(run_id=run_id, wait_ms=wait_ms)

    def cancel_skill(self, run_id: str) -> t.RunsCancelResult:
        return self.runs_cancel(run_id=run_id)

    def skill_runs(self) -> t.RunsListResult:
        return self.runs_list(kind="skill", max_chars=WHOLE)


def launch(profile_id: str | None = None, **options: Unpack[LaunchOptions]) -> Browser:
    """Starts a session in the host, with a client of its own: on the default profile unless told otherwise."""
    return own_session(profile_id, options)
