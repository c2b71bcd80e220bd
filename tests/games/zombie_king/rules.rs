//! The game's tables and numbers, written out apart from the ROM so that they can judge it.

pub const FULL_HP: i32 = 40;
pub const POTION_HP: i32 = 8;
pub const TURNS_A_LEVEL: i32 = 100;
/// Slaying this much strength teaches one point of skill.
pub const STRENGTH_A_SKILL: i32 = 20;
pub const FIRST_KING_LEVEL: i32 = 5;
pub const CROWN_SCORE: i32 = 500;
const BANE_BONUS: i32 = 8;

pub const YOU: char = '@';
pub const FLOOR: char = ' ';
pub const WALL: char = '#';
pub const DARKNESS: char = ':';
pub const POTION: char = '!';
pub const KING: char = 'Z';

#[derive(Clone, Copy, Debug)]
pub struct Monster {
    pub symbol: char,
    pub name: &'static str,
    pub strength: i32,
    /// The thing that, when carried, makes it easier to slay.
    pub bane: Option<char>,
}

#[derive(Clone, Copy, Debug)]
pub struct Weapon {
    pub symbol: char,
    pub name: &'static str,
    pub attack: i32,
}

/// Weakest first.
pub const MONSTERS: [Monster; 20] = [
    Monster::new('A', "GIANT ANT", 1, None),
    Monster::new('B', "GIANT BAT", 2, None),
    Monster::new('C', "GIANT CENTIPEDE", 3, None),
    Monster::new('D', "DWARF", 4, Some('/')),
    Monster::new('F', "FIRESPIRIT", 6, Some(',')),
    Monster::new('G', "GHOST", 7, Some(',')),
    Monster::new('H', "HOBGOBLIN", 8, None),
    Monster::new('I', "IMP", 9, None),
    Monster::new('K', "KOBOLD", 11, None),
    Monster::new('L', "LICH", 12, Some('-')),
    Monster::new('M', "MUMMY", 13, Some('\'')),
    Monster::new('N', "NAGA", 14, None),
    Monster::new('O', "ORC", 15, None),
    Monster::new('R', "REAPER", 18, Some('\'')),
    Monster::new('S', "SKELETON", 19, Some(',')),
    Monster::new('T', "TROLL", 20, None),
    Monster::new('U', "UNDEAD", 21, Some(',')),
    Monster::new('V', "VAMPIRE", 22, Some('+')),
    Monster::new('W', "WRAITH", 23, Some('.')),
    Monster::new('Z', "ZOMBIE KING", 26, Some('?')),
];

pub const WEAPONS: [Weapon; 8] = [
    Weapon::new('%', "MATTOCK", 6),
    Weapon::new(',', "HOLY WATER", 0),
    Weapon::new('-', "WAND", 1),
    Weapon::new('/', "SWORD", 7),
    Weapon::new(';', "SLING", 3),
    Weapon::new('<', "HATCHET", 4),
    Weapon::new('>', "AXE", 5),
    Weapon::new('?', "SCROLL", 2),
];

pub const WEARABLES: [(char, &str); 5] = [
    ('\'', "AMULET"),
    ('(', "ARMOR"),
    (')', "SHIELD"),
    ('+', "CRUCIFIX"),
    ('.', "RING"),
];

pub const TREASURE: [(char, &str); 3] = [(POTION, "POTION"), ('$', "GOLD"), ('*', "GEM")];

impl Monster {
    const fn new(symbol: char, name: &'static str, strength: i32, bane: Option<char>) -> Self {
        Self {
            symbol,
            name,
            strength,
            bane,
        }
    }

    pub fn of(symbol: char) -> Option<Self> {
        MONSTERS
            .into_iter()
            .find(|monster| monster.symbol == symbol)
    }

    /// The chance in percent that a blow slays it.
    pub fn odds(self, attack: i32, skill: i32, pack: &str) -> i32 {
        let has_bane = self.bane.is_some_and(|bane| pack.contains(bane));
        let edge = attack + skill + BANE_BONUS * i32::from(has_bane) - self.strength;
        let least = if has_bane { 8 + 2 * attack } else { 2 };
        (50 + 5 * edge).clamp(least, 95)
    }

    /// Its strength, less a quarter each for Armor and Shield, rounded up.
    pub fn worst_wound(self, pack: &str) -> i32 {
        let quarters = 4 - i32::from(pack.contains('(')) - i32::from(pack.contains(')'));
        (self.strength * quarters + 3) / 4
    }
}

impl Weapon {
    const fn new(symbol: char, name: &'static str, attack: i32) -> Self {
        Self {
            symbol,
            name,
            attack,
        }
    }

    pub fn of(symbol: char) -> Option<Self> {
        WEAPONS.into_iter().find(|weapon| weapon.symbol == symbol)
    }
}

/// Everything that can be picked up, with its name.
pub fn objects() -> impl Iterator<Item = (char, &'static str)> {
    let weapons = WEAPONS.map(|weapon| (weapon.symbol, weapon.name));
    weapons.into_iter().chain(WEARABLES).chain(TREASURE)
}

/// The name of anything that a look can find.
pub fn name_of(symbol: char) -> &'static str {
    let monsters = MONSTERS.map(|monster| (monster.symbol, monster.name));
    let scenery = [(WALL, "WALL"), (FLOOR, "BARE FLOOR")];
    for (known, name) in objects().chain(monsters).chain(scenery) {
        if known == symbol {
            return name;
        }
    }
    panic!("{symbol:?} is not in the tables");
}

/// What picking it up adds to the score.
pub fn worth(symbol: char) -> i32 {
    match symbol {
        '$' => 10,
        '*' => 25,
        _ => 0,
    }
}
