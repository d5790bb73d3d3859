-- A stand-in for the few parts of Don't Starve Together that a buff uses. Its clock runs in frames of 1/30 s.

TheWorld = {ismastersim = true}
local frame, timers, prefabs = 0, {}, {}
local function nothing() end

function Prefab(name, make) prefabs[name] = make end

local function newTimer(inst)
    local timer = {ends = {}, inst = inst}
    function timer:StartTimer(name, seconds) self.ends[name] = self.ends[name] or frame + math.ceil(seconds * 30 - 1e-4) end
    function timer:StopTimer(name) self.ends[name] = nil end
    function timer:GetTimeLeft(name) return self.ends[name] and (self.ends[name] - frame) / 30 end
    timers[#timers + 1] = timer
    return timer
end

local function newDebuff(inst)
    local debuff = {}
    function debuff:SetAttachedFn(fn) self.attached = fn end
    function debuff:SetExtendedFn(fn) self.extended = fn end
    function debuff:SetDetachedFn(fn) self.detached = fn end
    function debuff:Stop()
        local target = self.target
        target.buffs[inst.prefab], self.target = nil, nil
        self.detached(inst, target)
    end
    return debuff
end

function CreateEntity()
    local inst = {components = {}, entity = {AddTransform = nothing, Hide = nothing, SetParent = nothing}, on = {}}
    inst.AddTag = nothing
    function inst:AddComponent(name) self.components[name] = (name == "timer" and newTimer or newDebuff)(self) end
    function inst:ListenForEvent(event, fn) self.on[event] = fn end
    function inst:Remove() self.components.timer.ends = {} end
    return inst
end

local function newList()
    local list = {values = {}}
    function list:SetModifier(source, value, key) self.values[source.prefab .. key] = value end
    function list:Get()
        local product = 1
        for _, value in pairs(self.values) do product = product * value end
        return product
    end
    return list
end

function NewTarget()
    local health = {currenthealth = 100, IsDead = nothing}
    function health:DoDelta(amount) self.currenthealth = self.currenthealth + amount end
    local target = {buffs = {}, components = {health = health, combat = {externaldamagemultipliers = newList()}}}
    function target:AddDebuff(name, prefab, data)
        local held = self.buffs[name]
        if held then return held.components.debuff.extended(held, self, nil, nil, data) end
        held = prefabs[prefab]()
        held.prefab, held.components.debuff.target, self.buffs[name] = prefab, self, held
        held.components.debuff.attached(held, self, nil, nil, data)
    end
    return target
end

-- The expiry goes first, which is the harder order for a last tick.
function Advance(seconds)
    for _ = 1, seconds * 30 do
        frame = frame + 1
        for _, timer in ipairs(timers) do
            for _, name in ipairs({"buffover", "tick"}) do
                if timer.ends[name] == frame then
                    timer.ends[name] = nil
                    timer.inst.on.timerdone(timer.inst, {name = name})
                end
            end
        end
    end
end
