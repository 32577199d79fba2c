import pytest

from calcmath.app.classroom.addresses import (
    Adapter,
    could_mean_here,
    likeliest_first,
    room_addresses,
)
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


@pytest.mark.parametrize(
    "other",
    [
        Adapter("docker0", "172.17.0.1", "255.255.0.0", "02:42:5c:11:22:33"),
        Adapter("vEthernet (WSL)", "172.20.0.1", "255.255.240.0", "00-15-5D-11-22-33"),
        Adapter("Ethernet 2", "10.99.0.7", hardware="00-05-9A-3C-7A-00"),
        Adapter("Ethernet 3", "10.99.0.7", "255.255.255.255", "54-11-22-33-44-55"),
        Adapter("Head office", "10.99.0.7"),
    ],
)
def test_the_room_s_network_comes_before_a_virtual_one(other):
    adapters = [
        Adapter("lo", "127.0.0.1"),
        other,
        Adapter("Ethernet", "169.254.3.4", hardware="3C-11-22-33-44-55"),
        Adapter("Wi-Fi", "10.4.0.23", hardware="3C-11-22-33-44-56"),
    ]
    assert likeliest_first(adapters) == ["10.4.0.23", other.address]


def test_a_laptop_with_a_vpn_and_no_network_has_no_address_for_the_room():
    assert likeliest_first([Adapter("lo", "127.0.0.1"), Adapter("utun3", "10.99.0.7")]) == []


def test_a_chosen_host_is_the_room_s_address_unless_it_is_loopback():
    assert room_addresses("10.4.0.23") == ["10.4.0.23"]
    assert room_addresses("127.0.0.1") == room_addresses("localhost") == []


def test_another_site_s_name_cannot_mean_this_computer():
    assert could_mean_here("10.4.0.23") and could_mean_here("[::1]")
    assert not could_mean_here("10.4.0.23.example")
