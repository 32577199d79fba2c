from calcmath.app.classroom.addresses import could_mean_here, likeliest_first, room_addresses
from calcmath.app.classroom.guesses import Allowance


def test_an_allowance_runs_out_for_one_guesser_and_comes_back_with_time():
    now = 100
    allowance = Allowance(3, 30, clock=lambda: now)
    waits = []
    for _ in range(3):
        allowance.spend("tablet")
        waits.append(allowance.wait("tablet"))
    assert (waits, allowance.wait("another")) == ([0, 0, 30], 0)
    now += 30
    assert allowance.wait("tablet") == 0
    allowance.spend("tablet")
    assert allowance.wait("tablet") == 30


def test_the_room_s_network_comes_before_a_virtual_one():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("Ethernet", "169.254.3.4"),
        ("Intel(R) Wi-Fi 6", "10.4.0.23"),
    ]
    assert likeliest_first(interfaces) == ["10.4.0.23", "172.17.0.1"]


def test_a_chosen_host_is_the_room_s_address_unless_it_is_loopback():
    assert room_addresses("10.4.0.23") == ["10.4.0.23"]
    assert room_addresses("127.0.0.1") == room_addresses("localhost") == []


def test_another_site_s_name_cannot_mean_this_computer():
    assert could_mean_here("10.4.0.23") and could_mean_here("[::1]")
    assert not could_mean_here("10.4.0.23.example")
