-- Replays hits that Buffsmith recorded, with their state and dice, through buffs.lua. Run: lua5.1 parity_test.lua

local folder = arg and arg[0] and arg[0]:match("^.*[/\\]") or ""
package.path = folder .. "?.lua;" .. package.path
local Buffs = require("buffs")

local recording = [[
@RECORDING@]]

local nextLine = recording:gmatch("[^\r\n]+")
local line, scenario, world, units, instances
local hitCount, numberCount = 0, 0

local function fail(cause)
    error(("%s, at %s s of %s, in the line: %s"):format(cause, world.time, scenario, tostring(line)), 0)
end

local function read()
    line = nextLine()
    local words = {}
    for word in (line or ""):gmatch("[^ ]+") do
        words[#words + 1] = word:gsub("%%(%x%x)", function(code) return string.char(tonumber(code, 16)) end)
    end
    return words
end

local function expect(command)
    local words = read()
    if words[1] ~= command then fail("the exported code came to '" .. command .. "' instead") end
    return words
end

local function check(actual, recorded)
    local expected = tonumber(recorded)
    numberCount = numberCount + 1
    if not (math.abs(actual - expected) <= 1e-9 * math.max(1, math.abs(expected))) then
        fail(("expected %.17g but got %.17g"):format(expected, actual))
    end
end

local function countersIn(id, serial, adjustment)
    return Buffs.countersOf(instances[serial] or units[id], Buffs.adjustments[adjustment])
end

local commands = {}

local function obey(words)
    local command = commands[words[1]] or fail("the exported code did not come to this")
    command((unpack or table.unpack)(words, 2))
end

local function obeyUntil(last)
    local words = read()
    while words[1] ~= last do
        obey(words)
        words = read()
    end
    return words
end

function commands.scenario(name, frameRate)
    scenario, units, instances = name, {}, {}
    world = Buffs.newWorld({
        frameRate = frameRate and tonumber(frameRate),
        draw = function() return tonumber(expect("die")[2]) end,
        run = function() obeyUntil("resume") end,
        onStep = function(_, adjustment, delta)
            local words = expect("step")
            if words[2] ~= adjustment then fail("the exported code ran " .. adjustment .. " instead") end
            check(delta, words[3])
        end,
    })
end

function commands.state(time)
    world.time, world.units = tonumber(time), {}
end

-- Units and instances stay the same objects, since a hit may be on its way.
function commands.unit(id, team, isAlive, kind)
    if units[id] then table.insert(world.units, units[id]) else units[id] = world:addUnit(kind, team) end
    local unit = units[id]
    while unit.instances[1] do unit:removeEffect(unit.instances[#unit.instances]) end
    unit.isAlive, unit.lists, unit.pools, unit.counters = isAlive == "1", {}, {}, {}
end

function commands.base(id, stat, value) units[id].bases[stat] = tonumber(value) end
function commands.pool(id, pool, value) units[id].pools[pool] = tonumber(value) end
function commands.set(id, stat, value, source, key) units[id]:setModifier(stat, source, key, tonumber(value)) end

function commands.own(id, stat, source, key)
    for _, modifier in ipairs(units[id].rule.modifiers) do
        if modifier.stat == stat and modifier.source == source and modifier.key == key then
            units[id]:setModifier(stat, source, key, modifier.value)
        end
    end
end

function commands.effect(id, serial, effect, caster, stacks, expiresAt)
    local instance = instances[serial] or Buffs.newInstance(effect)
    instances[serial] = instance
    instance.caster, instance.stacks, instance.counters = units[caster], tonumber(stacks), {}
    instance.expiresAt = expiresAt and tonumber(expiresAt)
    units[id]:addEffect(instance)
end

function commands.input(serial, name, value) instances[serial].inputs[name] = tonumber(value) end

function commands.counters(id, serial, adjustment, readyAt, tries, pseudoTries, isRunning)
    local counters = countersIn(id, serial, adjustment)
    counters.readyAt, counters.tries, counters.pseudoTries = tonumber(readyAt), tonumber(tries), tonumber(pseudoTries)
    counters.isRunning = isRunning == "1"
end

function commands.checkStat(id, stat, value) check(units[id]:stat(stat), value) end
function commands.checkPool(id, pool, value) check(units[id]:pool(pool), value) end

function commands.checkCounters(id, serial, adjustment, readyAt, tries, pseudoTries)
    local counters = countersIn(id, serial, adjustment)
    check(counters.readyAt, readyAt)
    check(counters.tries, tries)
    check(counters.pseudoTries, pseudoTries)
end

local function valuesIn(words)
    local values = {}
    for i = 2, #words, 2 do values[words[i]] = tonumber(words[i + 1]) end
    return values
end

function commands.hit(kind, source, target, base, isSecondary, ...)
    local hit = world:resolve({kind = kind, source = units[source], target = units[target], base = tonumber(base),
        secondary = isSecondary == "1", tags = {...}, values = valuesIn(expect("values"))})
    local result = expect("result")
    check(hit.amount, result[2])
    check(hit.absorbed, result[3])
    check(hit.isCancelled and 1 or 0, result[4])
    for name, value in pairs(valuesIn(expect("values"))) do check(hit:value(name), value) end
    hitCount = hitCount + 1
end

obeyUntil("end")
print(("Parity holds: %d hits and %d numbers match to 1e-9."):format(hitCount, numberCount))
