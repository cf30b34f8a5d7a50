from casino.games import GAMES
from tests.support.house import one_table
from tests.tables.playing import calls, make_the_house_fold, play_until, shoves

OF_SKILL = ("holdem", "draw", "kaedreni", "leng", "dragon", "chess")


def test_every_game_of_skill_has_a_sharp_table_and_a_cheaper_gentle_one(open_house):
    plans = open_house().world.areas.tables.values()
    for game in OF_SKILL:
        tables = [plan.options for plan in plans if plan.game is GAMES[game] and plan.options.house_players]
        prices = {True: [], False: []}
        for options in tables:
            if options.least_stack():
                prices[options.is_gentle].append(options.min_buyin)
        assert max(prices[True]) < min(prices[False]), game


def test_the_list_of_tables_says_who_is_waiting(open_house):
    rows = {
        line.split()[0]: line for line in open_house().guest("Ann", width=80).types("tables").splitlines()
    }
    assert rows["penny"].endswith("gentle house waiting") and rows["holdem"].endswith("sharp house waiting")
    assert rows["blackjack"].endswith("dealer waiting") and rows["pledges"].endswith("0/4")


def test_a_gentle_table_is_in_the_score_and_on_no_board(open_house):
    house = open_house(one_table(house_players=2, house_skill="gentle"))
    (ann,) = house.seat("Ann")
    play_until(house, [ann], lambda: ann.table.last, calls)
    ann.types("leave"), ann.types("yes")
    assert house.casino.scores.of("Ann")["holdem"].hands
    assert house.database.value("SELECT count(*) FROM standings") == 0


def test_gentle_players_lose_only_so_much_a_day_to_a_name_and_to_an_address(open_house):
    house = open_house(one_table(), config="")
    losses, names = house.casino.tables.services.losses, ("Ann", "Bob", "Cat", "Dan")
    for name, allowed in zip(names, (1000, 1000, 1000, 0), strict=True):
        house.guest(name)
        assert losses.gentle_allowance(name) == allowed
        house.do(lambda name=name, allowed=allowed: losses.charge(name, allowed, gentle=True))
    assert losses.gentle_allowance("Ann") == 0 and losses.allowance("Ann") == 4000
    house.wait(86400)
    assert losses.gentle_allowance("Dan") == 1000


def test_winnings_past_the_gentle_limit_go_back(open_house, monkeypatch):
    make_the_house_fold(monkeypatch)
    config = "[economy]\ngentle_loss_each = 5"
    house = open_house(one_table(house_players=2, house_skill="gentle"), config=config)
    (ann,) = house.seat("Ann")
    heard = []

    def move(guest):
        heard.append(guest.heard())
        shoves(guest)

    def is_told():
        assert ann.table.hand or ann.purse + ann.stack <= 1005
        return "The gentle players have reached their limit" in "".join([*heard[-1:], *ann.unread])

    play_until(house, [ann], is_told, move)
    assert ann.purse + ann.stack <= 1005
