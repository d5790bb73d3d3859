-- The world, the gates and the hit pipeline.

local World = {}
World.__index = World

--- The game moves `world.time`, in seconds, and may give:
---   run(actions, context)     runs an adjustment's `then`
---   draw()                    a number in [0, 1); by default math.random
---   onStep(hit, name, delta)  hears what each adjustment did
---   frameRate                 rounds cooldowns up to whole frames
function Buffs.newWorld(game)
    game = game or NONE
    return setmetatable({time = 0, units = {}, run = game.run, draw = game.draw or math.random, onStep = game.onStep,
        frameRate = game.frameRate}, World)
end

--- `kind` names one of `Buffs.units`; with nil the unit brings nothing of its own. Set `isAlive` when it dies.
function World:addUnit(kind, team)
    local rule = kind and named(Buffs.units, kind) or {}
    local unit = setmetatable({world = self, rule = rule, team = team, isAlive = true, bases = {}, lists = {},
        pools = {}, instances = {}, counters = {}}, Unit)
    for stat, base in pairs(rule.stats or NONE) do unit.bases[stat] = base end
    for _, modifier in ipairs(rule.modifiers or NONE) do
        unit:setModifier(modifier.stat, modifier.source, modifier.key, modifier.value)
    end
    table.insert(self.units, unit)
    return unit
end

function World:random() return self.draw() end

function World:roll(low, high)
    local first = ceil(low)
    local faces = floor(high) - first + 1
    if faces < 1 then error("roll has no whole number to give", 2) end
    return first + math.floor(self:random() * faces)
end

function World:after(seconds)
    local rate = self.frameRate
    seconds = min(seconds, LONGEST_SPAN)
    if not rate then return self.time + seconds end
    return (nearest(self.time * rate) + max(math.ceil((seconds - 1e-9) * rate), 0)) / rate
end

local function meanTries(step)
    if step < 1e-4 then
        -- The sum below is Ramanujan's Q(1 / step), and this is its series.
        local root = math.sqrt(math.pi / 2 * step)
        return root / step - 1 / 3 + root / 12 - 4 * step / 135 + root * step / 288
    end
    local sum, allMissed, tries = 0, 1, 1
    while allMissed > 1e-18 do sum, allMissed, tries = sum + allMissed, allMissed * (1 - step * tries), tries + 1 end
    return sum
end

-- The C for which try n passing with C × n gives the chance in the long run.
local function solvePseudoChance(chance)
    if chance >= 1 or chance < 1e-150 then return chance >= 1 and 1 or 0 end
    if chance >= 2 / 3 then return 2 - 1 / chance end
    local root, lastRoot, lastRate = chance * math.sqrt(math.pi / 2), 0, 0
    for _ = 1, 50 do
        local rate = 1 / meanTries(root * root)
        if abs(rate - chance) <= 1e-14 * chance or rate == lastRate then break end
        root, lastRoot, lastRate = root + (chance - rate) / (rate - lastRate) * (root - lastRoot), root, rate
    end
    return root * root
end

--- What the carrier, a unit or an instance, has counted for an adjustment or a trigger.
function Buffs.countersOf(carrier, gated)
    carrier.counters[gated] = carrier.counters[gated] or {readyAt = 0, tries = 0, pseudoTries = 0, isRunning = false}
    return carrier.counters[gated]
end

--- Tries the gates of an adjustment or a trigger, on the context's instance or else on its `self`.
function World:passes(gated, context)
    local counters = Buffs.countersOf(context.instance or context.self, gated)
    if counters.isRunning or counters.readyAt >= self.time + INSTANT then return false end
    if gated.when and evaluate(gated.when, context) == 0 then return false end
    if gated.every then
        counters.tries = counters.tries + 1
        if counters.tries < floor(evaluate(gated.every, context)) then return false end
        counters.tries = 0
    end
    if gated.chance then
        local chance = evaluate(gated.chance, context)
        if gated.pseudo then
            if counters.chance ~= chance then counters.chance, counters.step = chance, solvePseudoChance(chance) end
            counters.pseudoTries = counters.pseudoTries + 1
            chance = counters.step * counters.pseudoTries
        end
        if self:random() >= chance then return false end
        counters.pseudoTries = 0
    end
    if gated.cooldown then counters.readyAt = self:after(evaluate(gated.cooldown, context)) end
    return true
end

--- Has the game run a `then` or a trigger's `do`. Meanwhile the same rule on the same carrier does not pass.
function World:runActions(gated, actions, context)
    local counters = Buffs.countersOf(context.instance or context.self, gated)
    counters.isRunning = true
    assert(self.run, "give Buffs.newWorld a `run` function: the design has actions to run")(actions, context)
    counters.isRunning = false
end

local Hit = {}
Hit.__index = Hit

function Hit:has(tag) return anyTagMatches(self.tags, tag) end
function Hit:value(name) return self.values[name] or 0 end

local function operate(rule, hit, context)
    local formula = rule.add or rule.multiply or rule.set
    if formula then
        local operand, before = evaluate(formula, context), rule.into and hit:value(rule.into) or hit.amount
        local after = finite(rule.add and before + operand or rule.multiply and before * operand or operand)
        if rule.into then hit.values[rule.into] = after else hit.amount = after end
    elseif rule.absorb and hit.amount > 0 then
        local taken = min(hit.amount, context.self:pool(rule.absorb))
        context.self:changePool(rule.absorb, -taken)
        hit.amount, hit.absorbed = hit.amount - taken, hit.absorbed + taken
    elseif rule.cancel then
        hit.amount, hit.isCancelled = 0, true
    end
    if rule.tag then table.insert(hit.tags, rule.tag) end
end

function World:noteStep(hit, name, before)
    hit.delta = hit.amount - before
    if self.onStep then self.onStep(hit, name, hit.delta) end
end

function World:dropToZero(hit, name)
    local before = hit.amount
    hit.amount = 0
    self:noteStep(hit, name, before)
end

function World:adjust(hit, rule, unit, instance)
    local context = unit:context(instance)
    context.source, context.target, context.hit = hit.source, hit.target, hit
    if not self:passes(rule, context) then return end
    local before = hit.amount
    operate(rule, hit, context)
    self:noteStep(hit, rule.name, before)
    if not rule["then"] then return end
    self:runActions(rule, rule["then"], context)
    if not hit.target.isAlive and not hit.isCancelled then
        hit.isCancelled = true
        self:dropToZero(hit, "(gone)")
    end
end

-- By stage, then side, then place in the design.
local function turnOf(rule)
    local stage = rule.stage and Buffs.stages[rule.stage].place or 1
    return (2 * stage + (rule.side == "target" and 1 or 0)) * #Buffs.adjustments + rule.place
end

-- The first adjustment after that turn that either unit carries now, and its carriers, oldest first.
local function nextAdjustment(hit, lastTurn)
    local found, foundTurn, carriers = nil, math.huge, nil
    local function consider(carrier, side)
        for _, name in ipairs(carrier.rule.adjustments or NONE) do
            local rule = Buffs.adjustments[name]
            if rule.side == side and rule.on == hit.kind and not rule.off then
                local turn = turnOf(rule)
                if turn > lastTurn and turn < foundTurn then found, foundTurn, carriers = rule, turn, {} end
                if rule == found and carriers[#carriers] ~= carrier then carriers[#carriers + 1] = carrier end
            end
        end
    end
    for _, side in ipairs({"source", "target"}) do
        consider(hit[side], side)
        for _, instance in ipairs(hit[side].instances) do consider(instance, side) end
    end
    return found, carriers
end

--- Runs a hit through the adjustments; landing it and firing triggers is the game's part. Takes `source`, `target` and
--- `base`, and may take `kind` ("damage" or "heal"), `tags`, `values` and `secondary`. Gives the hit, with its `amount`,
--- `absorbed` and `isCancelled`.
function World:resolve(given)
    local hit = setmetatable({source = given.source, target = given.target, kind = given.kind or "damage",
        base = given.base, amount = given.base, absorbed = 0, delta = 0, secondary = given.secondary or false,
        isCancelled = false, tags = {}, values = {}}, Hit)
    for i, tag in ipairs(given.tags or NONE) do hit.tags[i] = tag end
    for name, value in pairs(given.values or NONE) do hit.values[name] = value end

    local rule, carriers = nextAdjustment(hit, 0)
    while rule and not hit.isCancelled do
        local unit = hit[rule.side]
        for _, carrier in ipairs(carriers) do
            local instance = carrier ~= unit and carrier or nil
            if not hit.isCancelled and (not instance or instance:isActive()) then
                self:adjust(hit, rule, unit, instance)
            end
        end
        rule, carriers = nextAdjustment(hit, turnOf(rule))
    end
    if hit.amount < 0 then self:dropToZero(hit, "(floor)") end
    return hit
end
