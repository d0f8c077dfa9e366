"""What the designer calls each word of a definition."""

from huntkit.kernel.i18n import tr_noop

CARDS = {
    "effects": tr_noop("Event"),
    "equipment": tr_noop("Equipment"),
    "oracle": tr_noop("Question"),
}
DO = {
    "damage": tr_noop("Do damage"),
    "heal": tr_noop("Heal"),
    "set-damage": tr_noop("Set the damage to"),
    "reveal": tr_noop("Reveal"),
    "steal": tr_noop("Steal equipment"),
    "extra-turn": tr_noop("Take extra turns"),
    "silence": tr_noop("Take the ability away"),
    "guard": tr_noop("Be safe from attacks"),
    "offer-healing": tr_noop("Reveal to heal fully"),
    "unmask": tr_noop("Be forced to reveal"),
    "give-away": tr_noop("Give equipment, or be hurt"),
    "blast": tr_noop("Hurt all at a rolled location"),
    "curse": tr_noop("Roll to hurt them or you"),
    "shield": tr_noop("Be safe from all damage"),
    "step": tr_noop("Step instead of rolling"),
    "counterattack": tr_noop("Strike back"),
    "attack-again": tr_noop("Be hurt to attack again"),
    "switch-neighbour": tr_noop("Back the other neighbour"),
    "dig": tr_noop("Take discarded equipment"),
}
WHO = {
    "self": tr_noop("Yourself"),
    "other": tr_noop("Another, whom you choose"),
    "anyone": tr_noop("Anyone you choose"),
    "others": tr_noop("All the others"),
    "all": tr_noop("Everyone"),
    "region": tr_noop("The others in your region"),
}
AMOUNTS = {
    "d4": tr_noop("A four-sided die"),
    "d6": tr_noop("A six-sided die"),
    "all": tr_noop("All of it"),
    "dead": tr_noop("One for each dead player"),
}
TRAITS = {
    "attack": tr_noop("Attack bonus"),
    "armour": tr_noop("Armour"),
    "heals_per_victim": tr_noop("Healing for each victim"),
    "heals_each_turn": tr_noop("Healing each turn"),
    "one_die": tr_noop("Attacks with the four-sided die alone"),
    "far_range": tr_noop("Attacks the other regions instead"),
    "hits_all": tr_noop("Hits everyone in range"),
    "must_attack": tr_noop("Must attack"),
    "rolls_twice": tr_noop("Rolls twice to move"),
    "takes_all": tr_noop("Takes all of a victim's equipment"),
    "robs": tr_noop("Robs those whom it attacks"),
}
ORDERS = {
    "damage": tr_noop("Take damage"),
    "heal": tr_noop("Heal"),
    "give": tr_noop("Give equipment, or take damage"),
    "show": tr_noop("Show their character"),
}
ABILITIES = {
    "none": tr_noop("None"),
    "effects": tr_noop("A move"),
    "always": tr_noop("Always on, once revealed"),
    "lies": tr_noop("May lie to questions"),
    "reveals_on_death": tr_noop("Must reveal at a death"),
    "reveals_on_kill_below": tr_noop("Must reveal after a kill"),
}
WHEN = {
    "opening": tr_noop("Before moving"),
    "closing": tr_noop("At the end of the turn"),
    "any-offer": tr_noop("Whenever you are asked"),
    "reaction": tr_noop("After being attacked"),
}
USES = {
    "once": tr_noop("Once in a game"),
    "each-turn": tr_noop("Once in each turn"),
    "unlimited": tr_noop("Without limit"),
}
GOALS = {
    "equipment": tr_noop("Holding equipment"),
    "kills": tr_noop("Killing so many"),
    "died_first": tr_noop("Dying first"),
    "survives": tr_noop("Living to see a round"),
    "alive": tr_noop("Being alive at the end"),
    "at": tr_noop("Being somewhere at the end"),
    "outlives": tr_noop("Outliving a faction"),
    "last_two": tr_noop("Being one of the last two"),
    "late_kill": tr_noop("Killing late in the game"),
    "kills_limit": tr_noop("Killing one with such a limit"),
    "neighbour_wins": tr_noop("A neighbour's win"),
}
