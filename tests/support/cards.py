"""The cards and numbers of the rule pages, typed in apart from the built-in scenarios."""

UNITS = {
    "peasants": {"melee": "Y", "traits": ["support", "explorer", "burner"]},
    "pikemen": {"melee": "W", "defence": "Y", "traits": ["pikes"]},
    "archers": {
        "shoot": "YY",
        "fire": "arcing",
        "range": 2,
        "defence": "W",
        "traits": ["shields_disrupt", "stakes"],
    },
    "short_bows": {
        "shoot": "KK",
        "fire": "direct",
        "range": 1,
        "defence": "W",
        "traits": ["free_shot", "burner"],
    },
    "sergeants": {"melee": "R", "defence": "R", "traits": ["retaliation"]},
    "knights": {"type": "cavalry", "melee": "RR", "defence": "K", "traits": ["charge", "explorer"]},
    "wolves": {"melee": "WY", "defence": "Y", "traits": ["dodge", "celerity 2"]},
    "plague_bearers": {"melee": "W", "traits": ["support", "terror 1", "hardy"]},
    "burgher": {"traits": ["earner", "explorer"]},
    "dogs": {"traits": ["celerity 2", "explorer"]},
    "cart": {"hp": 2, "defence": "W"},
    "griffin": {
        "type": "flying",
        "hp": 4,
        "melee": "KYW",
        "defence": "WW",
        "traits": ["big", "charge", "feint", "slayer", "leap 2", "shields_push"],
    },
    "cockatrice": {
        "type": "flying",
        "hp": 5,
        "shoot": "YYW",
        "fire": "direct",
        "range": 1,
        "defence": "WW",
        "traits": ["big", "targeting", "terror 1", "blanks_disrupt", "fabled"],
    },
    "unicorn": {
        "hp": 5,
        "melee": "WW",
        "defence": "WW",
        "traits": ["heal", "celerity 2", "legendary", "lucky_blank", "burner"],
    },
    "sheep": {"type": "animal"},
    "ox": {"type": "animal"},
    "horse": {"type": "animal", "traits": ["celerity 2"]},
    "dog": {"type": "animal", "traits": ["celerity 2"]},
}

COUNCIL = {
    "activation": {"count": 2, "gain": {"activation": 1}},
    "charge": {"count": 2, "gain": {"charge": 1, "xp": 1}},
    "interruption": {"count": 2, "gain": {"interruption": 1, "legend": 1}},
    "reactivation": {"count": 2, "gain": {"reactivation": 1}},
    "legend": {"count": 2, "gain": {"card": 1, "legend": 1}},
    "experience": {"count": 2, "gain": {"xp": 2, "legend": 1}},
}

LEGEND_CARDS = {
    "forced_march": {"count": 2, "cost": 1, "effect": "forced_march"},
    "second_wind": {"count": 2, "cost": 2, "gain": {"reactivation": 1}},
    "onslaught": {"count": 2, "cost": 1, "gain": {"charge": 1}},
    "watchfulness": {"count": 2, "cost": 1, "gain": {"interruption": 1}},
    "sure_blow": {"count": 2, "cost": 1, "effect": "sure_blow"},
    "insight": {"count": 2, "cost": 1, "gain": {"xp": 2}},
}
HARBOUR_CARDS = {
    **LEGEND_CARDS,
    "good_year": {"count": 2, "cost": 1, "gain": {"wheat": 2}},
    "silver_tongue": {"count": 2, "cost": 1, "effect": "silver_tongue"},
    "many_hands": {"count": 2, "cost": 1, "effect": "many_hands"},
    "volunteers": {"count": 2, "cost": 1, "effect": "volunteers"},
}
BEAST_CARDS = {
    **LEGEND_CARDS,
    "healing_herbs": {"count": 2, "cost": 2, "effect": "healing_herbs"},
    "thick_mist": {"count": 2, "cost": 2, "effect": "thick_mist"},
}

ANIMALS = {"horse": 4, "ox": 6, "dog": 6, "sheep": 6}
SETUPS = [
    {"dwelling": "small_house", "units": {"peasants": 3}},
    {"dwelling": "cottage", "units": {"peasants": 4}},
    {"dwelling": "cottage", "units": {"peasants": 4, "pikemen": 1}},
    {"dwelling": "cottage", "units": {"peasants": 4, "pikemen": 2}},
]
ARMY = {
    "peasants": 5,
    "pikemen": 3,
    "archers": 2,
    "sergeants": 1,
    "knights": 1,
    "wolves": 1,
    "plague_bearers": 1,
    "dogs": 6,
    "cart": 1,
    "burgher": 1,
}
RESERVE = {
    "small_house": 1,
    "big_house": 2,
    "campfire": 3,
    "tent": 4,
    "cart": 2,
    "wooden_bridge": 2,
    "stone_bridge": 1,
}
COSTS = {
    "dwelling": {"wood": 1, "stone": 1},
    "tent": {"wheat": 1, "xp": 1},
    "campfire": {"wood": 2},
    "cart": {"wood": 1, "ox": 1},
    "wooden_bridge": {"wood": 1},
    "stone_bridge": {"stone": 1},
    "recruit": {"wheat": 1, "xp": 1},
    "cavalry": {"horse": 1},
}
BUILDINGS = {
    "cottage": ["peasants", "dogs"],
    "small_house": ["peasants", "dogs", "pikemen"],
    "big_house": ["peasants", "dogs", "pikemen"],
    "tent": ["pikemen", "archers", "sergeants", "knights"],
}
