-- Units, their modifier lists and the effect instances that they hold.

local NONE = {}
-- What is due less than this from now is due now.
local INSTANT = 5e-7

local steps = {
    multiply = function(acc, x) return acc * x end,
    add = function(acc, x) return acc + x end,
    ["or"] = function(acc, x) return (acc ~= 0 or x ~= 0) and 1 or 0 end,
    ["and"] = function(acc, x) return (acc ~= 0 and x ~= 0) and 1 or 0 end,
    max = function(acc, x) return max(acc, x) end,
    min = function(acc, x) return min(acc, x) end,
    override = function(_, x) return x end,
    add_factors = function(acc, x, base) return acc + base * (x - 1) end,
    complement = function(acc, x) return 1 - (1 - acc) * (1 - x) end,
}

-- 0 for the largest in size among those of its sign, 1 for the next, the older first on a tie.
local function ranksOf(values)
    local order, ranks, counts = {}, {}, {[true] = 0, [false] = 0}
    for i = 1, #values do order[i] = i end
    table.sort(order, function(a, b)
        return abs(values[a]) > abs(values[b]) or abs(values[a]) == abs(values[b]) and a < b
    end)
    for _, i in ipairs(order) do
        local isPenalty = values[i] < 0
        ranks[i], counts[isPenalty] = counts[isPenalty], counts[isPenalty] + 1
    end
    return ranks
end

-- "a" matches "a" and "a.b".
local function anyTagMatches(tags, tested)
    for _, tag in ipairs(tags or NONE) do
        if tag == tested or tag:sub(1, #tested + 1) == tested .. "." then return true end
    end
    return false
end

local function removeWhere(list, goes)
    for i = #list, 1, -1 do
        if goes(list[i]) then table.remove(list, i) end
    end
end

local function named(list, name) return list[name] or error("the design has no " .. tostring(name), 3) end

local Instance = {}
Instance.__index = Instance

--- The game keeps `stacks`, `inputs`, `caster` and `expiresAt` (nil: until removed) up to date, and sets `duration`
--- before it evaluates a `refresh`.
function Buffs.newInstance(effect, caster)
    local rule = named(Buffs.effects, effect)
    return setmetatable({rule = rule, caster = caster, stacks = 1, inputs = {}, counters = {}}, Instance)
end

function Instance:input(name) return self.inputs[name] or error("the input " .. name .. " was not set", 2) end

function Instance:remaining()
    if not self.expiresAt then return LONGEST_SPAN end
    local left = self.expiresAt - self.caster.world.time
    return left < INSTANT and 0 or nearest(left * 1e9) / 1e9
end

function Instance:isActive()
    local condition = self.rule.active_when
    return self.holder ~= nil and (not condition or evaluate(condition, self.holder:context(self)) ~= 0)
end

local Unit = {}
Unit.__index = Unit

--- What a formula sees. Add `source`, `target`, `candidate` or `hit` where it reads them.
function Unit:context(instance)
    return {world = self.world, self = self, instance = instance, caster = instance and instance.caster}
end

function Unit:listOf(stat)
    named(Buffs.stats, stat)
    self.lists[stat] = self.lists[stat] or {}
    return self.lists[stat]
end

--- The same stat, source and key again replaces the value and keeps its place. The key may be nil.
function Unit:setModifier(stat, source, key, value)
    local list = self:listOf(stat)
    for _, modifier in ipairs(list) do
        if not modifier.instance and modifier.source == source and modifier.key == key then
            modifier.value = value
            return
        end
    end
    list[#list + 1] = {source = source, key = key, value = value}
end

--- Without a key, all of the source's. Leaves effects' modifiers alone.
function Unit:removeModifier(stat, source, key)
    removeWhere(self:listOf(stat), function(modifier)
        return not modifier.instance and modifier.source == source and (key == nil or modifier.key == key)
    end)
end

--- A muted effect is never added.
function Unit:addEffect(instance)
    if instance.rule.off then return end
    instance.holder = self
    table.insert(self.instances, instance)
    for _, modifier in ipairs(instance.rule.modifiers or NONE) do
        table.insert(self:listOf(modifier.stat),
            {source = instance.rule.name, key = modifier.key, value = modifier.value, instance = instance})
    end
end

function Unit:removeEffect(instance)
    instance.holder = nil
    removeWhere(self.instances, function(held) return held == instance end)
    for _, modifier in ipairs(instance.rule.modifiers or NONE) do
        removeWhere(self:listOf(modifier.stat), function(listed) return listed.instance == instance end)
    end
end

-- Oldest first, over all modifiers or just those of one source or key.
function Unit:fold(stat, onlySource, onlyKey)
    local values, placeOfKey = {}, {}
    for _, modifier in ipairs(self.lists[stat.name] or NONE) do
        local key, instance = modifier.key, modifier.instance
        local isWanted = (not onlySource or modifier.source == onlySource) and (not onlyKey or key == onlyKey)
        if isWanted and (not instance or instance:isActive()) then
            local value, place = evaluate(modifier.value, self:context(instance)), placeOfKey[key]
            if place then
                values[place] = steps[stat.same_key](values[place], value, 1)
            else
                values[#values + 1] = value
                if key and stat.same_key then placeOfKey[key] = #values end
            end
        end
    end
    local base = evaluate(self.bases[stat.name] or stat.base, self:context())
    local step, ranks = steps[stat.fold], NONE
    if not step then step, ranks = Buffs.folds[stat.fold].formula, ranksOf(values) end
    local acc = base
    for i, value in ipairs(values) do acc = step(acc, value, base, ranks[i]) end
    return finite(acc)
end

function Unit:stat(name)
    local stat = named(Buffs.stats, name)
    if not stat.formula then return self:fold(stat) end
    local context = self:context()
    context.stat = stat
    return evaluate(stat.formula, context)
end

function Unit:bySource(stat, source) return self:fold(Buffs.stats[stat], source, nil) end
function Unit:byKey(stat, key) return self:fold(Buffs.stats[stat], nil, key) end

--- The pools are filled when one is first used, so bases that the game sets on a new unit count.
function Unit:pool(name)
    if not next(self.pools) then self:fillPools() end
    return self.pools[name] or 0
end

--- Keeps the pool within 0 and its max.
function Unit:changePool(name, amount)
    local most = evaluate(named(Buffs.pools, name).max, self:context())
    local after = min(finite(self:pool(name) + amount), most or math.huge)
    self.pools[name] = after > DUST * max(1, most or 1) and after or 0
end

--- Gives every pool its start, now.
function Unit:fillPools()
    for _, pool in ipairs(Buffs.pools) do self.pools[pool.name] = 0 end
    for _, pool in ipairs(Buffs.pools) do
        self:changePool(pool.name, evaluate(pool.start or pool.max or 0, self:context()))
    end
end

function Unit:has(tag)
    if anyTagMatches(self.rule.tags, tag) then return true end
    for _, instance in ipairs(self.instances) do
        if anyTagMatches(instance.rule.tags, tag) and instance:isActive() then return true end
    end
    return false
end

--- Oldest first; with a caster, only its.
function Unit:instancesOf(effect, caster)
    local found = {}
    for _, instance in ipairs(self.instances) do
        if instance.rule.name == effect and (not caster or instance.caster == caster) then
            found[#found + 1] = instance
        end
    end
    return found
end

function Unit:stacksOf(effect, caster)
    local stacks = 0
    for _, instance in ipairs(self:instancesOf(effect, caster)) do stacks = stacks + instance.stacks end
    return stacks
end

function Unit:remainingOf(effect, caster)
    local longest = 0
    for _, instance in ipairs(self:instancesOf(effect, caster)) do longest = max(longest, instance:remaining()) end
    return longest
end

function Unit:living(onOwnTeam, tag)
    local found = {}
    for _, other in ipairs(self.world.units) do
        if other.isAlive and (other.team == self.team) == onOwnTeam and (not tag or other:has(tag)) then
            found[#found + 1] = other
        end
    end
    return found
end

function Unit:allies(tag) return #self:living(true, tag) end
function Unit:enemies(tag) return #self:living(false, tag) end

function Unit:synergy(tag)
    local kinds, isCounted = 0, {}
    for _, ally in ipairs(self:living(true, tag)) do
        if not isCounted[ally.rule] then kinds, isCounted[ally.rule] = kinds + 1, true end
    end
    return kinds
end
