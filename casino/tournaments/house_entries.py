"""How many house players enter a tournament. The house pays their fees, within its limits for losses."""

from casino.tournaments.tournament import Tournament
from casino.world.shares import share_of

_KEPT_FOR_THE_TABLES = 5  # one part in this many of the day's overall limit is never spent on fees
_LENT_TO_PLAYERS = 6  # and one in this many is the most that is in players' own tournaments at once
_ALWAYS_STAKED = 20  # and one in this many of what is left may always go into one of the house's


def house_entries(tournament: Tournament) -> int:
    fee, wanted = tournament.plan.fee, tournament.state.places_for_the_house
    return max(0, min(wanted, _budget(tournament) // fee)) if wanted and fee else wanted


def _budget(tournament: Tournament) -> int:
    state = tournament.state
    economy, losses = tournament.world.config.economy, tournament.services.losses
    allowances, left = map(losses.allowance, state.entries), losses.overall_allowance()
    spare = left - economy.house_loss_overall // _KEPT_FOR_THE_TABLES
    if not state.host:
        # Like one hand, it may take a winner past their limit. So one such entrant spoils it for nobody.
        return max(spare, left // _ALWAYS_STAKED) if any(each > 0 for each in allowances) else 0
    hosted = tournament.records.hosted()
    pool = max(economy.house_loss_overall // _LENT_TO_PLAYERS, economy.house_loss_each)
    limits = [spare, *allowances, pool - sum(each.house_fees for each in hosted)]
    if state.address:
        held = sum(each.house_fees for each in hosted if each.address == state.address)
        limits.append(share_of(pool, least=economy.house_loss_each) - held)
    return min(limits)
