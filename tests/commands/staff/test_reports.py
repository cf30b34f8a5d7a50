from tests.support.house import TRUSTED, Guest, one_table


def test_a_report_reaches_the_staff_even_from_a_muted_player(house, boss):
    ann, bob = house.guest("Ann"), house.guest("Bob")
    bob.types("tell ann pay up or else")
    boss.types("mute ann 1h")
    bob.heard()
    assert "has gone to the staff, with 1 tell" in ann.types("report bob: threats")
    assert "[Report 1] Ann reports Bob" in boss.heard() and not bob.heard()
    house.crash_and_restart()
    boss = house.guest("Boss")
    assert "holds 1 report" in boss.welcome and "threats" in boss.types("reports")
    assert "Bob told them: pay up or else" in boss.types("reports 1")
    boss.types("resolve 1 He has been warned.")
    assert boss.types("reports") == "No report is waiting."
    assert "not in the queue" in boss.types("resolve 1")
    assert "He has been warned." in house.guest("Ann").types("messages")


def test_neither_a_player_nor_an_address_can_fill_the_queue(house, boss):
    guests = [house.guest(f"Ann{letter}", address="203.0.113.9") for letter in "abcdefghijk"]
    answers = [[guest.types("report boss spam") for _ in range(6)] for guest in guests]
    assert "5 reports of yours" in answers[0][-1] and "its share" in answers[-1][0]
    assert "gone to the staff" in house.guest("Bob", address="203.0.113.10").types("report anna spam")
    assert "51 reports in all" in boss.types("reports")
    assert "Bob" in boss.types("reports after 40")


def test_staff_leave_a_report_about_themselves_to_a_colleague(house, boss):
    ann = house.guest("Ann")
    ann.types("report boss unfair")
    house.do(house.world.people.accounts.set_staff, "Ann", True)
    assert "about you" in boss.types("resolve 1")


def test_players_can_list_the_staff(house, boss):
    assert house.guest("Ann").types("staff").startswith("The staff: Boss (in).")


def test_a_mute_or_a_ban_hides_what_was_written_for_as_long_as_it_lasts(house, boss):
    ann, bob = house.guest("Ann"), house.guest("Bob")
    bob.drops()
    ann.types("chat rude;;describe rude;;tell bob rude")
    boss.types("mute ann 1h")
    bob = house.guest("Bob")

    def shown():
        return ["rude" in bob.types(line) for line in ("chat", "look ann", "messages", "tells")]

    assert "unread" not in bob.welcome and not any(shown())
    boss.types("unmute ann")
    assert all(shown())
    boss.types("ban ann forever")
    assert not any(shown())


def test_hidden_letters_make_way_for_new_ones(open_house):
    house = open_house(one_table(), config=TRUSTED + "stored_messages = 2")
    house.guest("Bob").drops()
    ann, cyd, dee, boss = map(house.guest, ("Ann", "Cyd", "Dee", "Boss"))
    house.do(house.world.people.accounts.set_staff, "Boss", True)
    cyd.types("tell bob first")
    ann.types("tell bob rude")
    boss.types("ban ann forever")
    dee.types("tell bob second")
    read = house.guest("Bob").types("messages")
    assert "first" in read and "second" in read


def test_staff_clear_a_description_or_a_line(house, boss):
    ann = house.guest("Ann")
    ann.types("describe rude;;chat rude;;chat kind;;newbie RUDE")
    boss.types("chat rude is wrong")
    assert "2 lines" in boss.types("clear chat ann rude")
    assert "Ann: kind" in (recalled := ann.types("chat")) and "Ann: rude" not in recalled
    assert "Boss: rude" in recalled
    boss.types("clear description ann")
    assert "rude" not in boss.types("look ann")


def test_the_operators_lists_apply_to_every_name_and_text(open_house):
    config = TRUSTED + '[players]\nrefused_words = ["toad"]\nrefused_names = ["*newt*"]'
    house = open_house(one_table(), config=config)
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.types("club create Owls")
    ways = ("say", "emote", "chat", "newbie", "tell bob", "describe", "seed", "club say", "club rename")
    for way in ways:
        assert "not allowed" in ann.types(f"{way} old T0AD"), way
    assert not bob.heard()
    assert "toadstool newt" in ann.types("say toadstool newt")
    assert "gone to the staff" in ann.types("report bob he called me a toad")
    assert "not allowed" in bob.types("club create Newts")
    for name in ("toad", "Bignewton"):
        assert "not allowed" in Guest(house).types(f"create {name} secret")


def test_a_mute_drops_a_seed_of_words_and_keeps_a_number(house, boss):
    ann, bob = house.guest("Ann"), house.guest("Bob")
    ann.types("seed rude words")
    bob.types("seed 1234")
    boss.types("mute ann 1h;;mute bob 1h")
    assert [house.world.people.named(name).profile.seed for name in ("Ann", "Bob")] == ["", "1234"]
