"""`casino admin`. It asks and hashes first, so a running server waits for no more than one short write."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from casino.cli.common import PATH, data_option, explained, opened
from casino.runtime.date_check import DateCheck
from casino.store.accounts import Accounts
from casino.store.database import Database
from casino.store.sanctions import Sanctions
from casino.store.staff_log import CONSOLE, StaffLog
from casino.text.refusal import Refusal
from casino.text.words import printable, quoted


@click.group(short_help="Manage staff, passwords and bans.")
@data_option
@click.pass_context
def admin(context: click.Context, data: Path) -> None:
    """Manage staff, passwords and bans, whether or not the server is running."""
    context.obj = data


def _given_data(action: Callable[..., None]) -> Callable[..., None]:
    """Takes --data after the action's name too, where every other command has it."""

    def choose(context: click.Context, _: click.Parameter, data: Path | None) -> None:
        context.obj = data or context.obj

    option = click.option("--data", type=PATH, hidden=True, expose_value=False, callback=choose)
    return option(click.pass_obj(action))


@contextmanager
def _logged(database: Database, act: str) -> Iterator[None]:
    yield
    StaffLog(database, time.time).add(CONSOLE, act)
    database.commit()


def _known(database: Database, name: str) -> str:
    """The name as its owner spells it."""
    account = Accounts(database).find(printable(name).strip())
    if account is None:
        raise click.ClickException(
            f"There is no character called {quoted(printable(name))}. Make it in the game first, with CREATE."
        )
    return account.name


def _set_staff(data: Path, name: str, staff: bool) -> None:
    with opened(data) as database:
        name = _known(database, name)
        with _logged(database, f"{'grant' if staff else 'revoke'} staff rights: {name}"):
            Accounts(database).set_staff(name, staff)
    click.echo(
        f"{name} is on the staff. In the game, STAFF lists the commands."
        if staff
        else f"{name} is not on the staff."
    )


@admin.command()
@click.argument("name")
@_given_data
def grant(data: Path, name: str) -> None:
    """Give a character staff rights."""
    _set_staff(data, name, True)


@admin.command()
@click.argument("name")
@_given_data
def revoke(data: Path, name: str) -> None:
    """Take a character's staff rights away."""
    _set_staff(data, name, False)


@admin.command()
@_given_data
def staff(data: Path) -> None:
    """List the staff."""
    with opened(data) as database:
        click.echo("\n".join(Accounts(database).staff()) or "Nobody is on the staff.")


@admin.command()
@click.argument("name")
@_given_data
def password(data: Path, name: str) -> None:
    """Set a character's password, end their session and drop their SSH keys.

    The password is asked for, or read from a pipe.
    """
    from casino.world import passwords

    with opened(data) as database, explained(Refusal, UnicodeError):
        name = _known(database, name)
        if sys.stdin.isatty():
            typed = click.prompt(f"New password for {name}", hide_input=True, confirmation_prompt=True)
        else:
            typed = sys.stdin.readline()
        chosen = printable(typed).strip()  # as the login will read it
        passwords.check_choice(chosen)
        password_hash = passwords.hash_password(chosen)
        with _logged(database, f"reset password: {name}"):
            Accounts(database).set_password_hash(name, password_hash)
    click.echo(f"{name} has a new password.")


@admin.command()
@_given_data
def invite(data: Path) -> None:
    """Print a code that admits one new character, while registration is by invitation."""
    from casino.world.invitations import Invitations

    with opened(data) as database, explained(Refusal), _logged(database, "invitation"):
        code = Invitations(database, time.time).issue()
    click.echo(code)


def _time_of_bans(database: Database) -> Callable[[], float]:
    """After a leap in the date, bans go by the old one until the server has next started."""
    leap = DateCheck(database, time.time).leap
    return lambda: time.time() - leap


@admin.command()
@_given_data
def bans(data: Path) -> None:
    """List the bans in force."""
    from casino.world.bans import described

    with opened(data) as database:
        now = _time_of_bans(database)
        in_force = Sanctions(database, now).latest("ban")
    click.echo("\n".join(f"{ban.target}: {described(ban, now())}" for ban in in_force) or "Nobody is banned.")


@admin.command()
@click.argument("target")
@_given_data
def unban(data: Path, target: str) -> None:
    """Lift the ban on a name, an address or a network."""
    from casino.config.addresses import spelled

    with opened(data) as database:
        sanctions, target = Sanctions(database, _time_of_bans(database)), printable(target).strip()
        ban = sanctions.on("ban", spelled(target))
        if ban is None:
            raise click.ClickException(f"There is no ban on {quoted(target)}. casino admin bans lists them.")
        with _logged(database, f"unban {ban.target}"):
            sanctions.lift("ban", ban.target)
    click.echo(f"The ban on {ban.target} is lifted.")


@admin.command()
@_given_data
def log(data: Path) -> None:
    """Print every act of the staff, oldest first."""
    with opened(data) as database:
        acts = StaffLog(database, time.time).whole()
        click.echo(next(acts, "Nothing has been logged."))
        for act in acts:
            click.echo(act)
