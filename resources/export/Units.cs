using System;
using System.Collections.Generic;
using System.Linq;
using static Buffsmith.Paper;

namespace Buffsmith
{
    /// <summary>A unit or an effect instance: what carries adjustments and triggers, and counts for their gates.</summary>
    public abstract class Carrier
    {
        public readonly Dictionary<object, Gates> GatesByRule = new Dictionary<object, Gates>();

        public abstract string[] Adjustments { get; }

        public Gates GatesOf(object adjustmentOrTrigger)
        {
            Gates gates;
            if (!GatesByRule.TryGetValue(adjustmentOrTrigger, out gates))
                GatesByRule.Add(adjustmentOrTrigger, gates = new Gates());
            return gates;
        }
    }

    /// <summary>An effect on a unit. The game keeps its caster, stacks, inputs and times up to date.</summary>
    public sealed class Instance : Carrier
    {
        /// <summary>The time left of an effect without a duration, and the longest that any span can be.</summary>
        public const double LongestSpan = 1000000;

        public readonly EffectRule Rule;
        public readonly Dictionary<string, double> Inputs = new Dictionary<string, double>();
        public Unit Caster;
        public double Stacks = 1;
        /// <summary>Of the latest application, for a refresh to read.</summary>
        public double Duration;
        /// <summary>Null if it lasts until removed.</summary>
        public double? ExpiresAt;

        public Instance(string effect, Unit caster)
        {
            Rule = Rules.Effects[effect];
            Caster = caster;
        }

        public Unit Holder { get; internal set; }
        public override string[] Adjustments => Rule.Adjustments;
        public double Input(string name) => Inputs[name];

        public bool IsActive() =>
            Holder != null && (Rule.ActiveWhen == null || Holder.Context(this).Evaluate(Rule.ActiveWhen) != 0);

        public double Remaining()
        {
            if (ExpiresAt == null) return LongestSpan;
            double left = ExpiresAt.Value - Caster.World.Time;
            return left < World.Instant ? 0 : Nearest(left * 1e9) / 1e9;
        }
    }

    public sealed class Modifier
    {
        public string Source, Key;
        public Formula Value;
        /// <summary>Null unless an effect holds it.</summary>
        public Instance Instance;
    }

    public sealed class Unit : Carrier
    {
        static readonly Dictionary<string, FoldStep> steps = new Dictionary<string, FoldStep>
        {
            { "multiply", (acc, x, start, rank) => acc * x },
            { "add", (acc, x, start, rank) => acc + x },
            { "or", (acc, x, start, rank) => acc != 0 || x != 0 ? 1 : 0 },
            { "and", (acc, x, start, rank) => acc != 0 && x != 0 ? 1 : 0 },
            { "max", (acc, x, start, rank) => Max(acc, x) },
            { "min", (acc, x, start, rank) => Min(acc, x) },
            { "override", (acc, x, start, rank) => x },
            { "add_factors", (acc, x, start, rank) => acc + start * (x - 1) },
            { "complement", (acc, x, start, rank) => 1 - (1 - acc) * (1 - x) },
        };

        public readonly World World;
        public readonly UnitRule Rule;
        public readonly string Team;
        public readonly Dictionary<string, Formula> Bases;
        public readonly Dictionary<string, List<Modifier>> Lists = new Dictionary<string, List<Modifier>>();
        public readonly Dictionary<string, double> Pools = new Dictionary<string, double>();
        /// <summary>Oldest first.</summary>
        public readonly List<Instance> Instances = new List<Instance>();
        public bool IsAlive = true;

        internal Unit(World world, UnitRule rule, string team)
        {
            World = world;
            Rule = rule;
            Team = team;
            Bases = new Dictionary<string, Formula>(rule.Stats);
            foreach (UnitModifierRule own in rule.Modifiers) SetModifier(own.Stat, own.Source, own.Key, own.Value);
        }

        public override string[] Adjustments => Rule.Adjustments;

        public Context Context(Instance instance = null) =>
            new Context { World = World, Self = this, Instance = instance, Caster = instance?.Caster };

        List<Modifier> ListOf(string stat)
        {
            List<Modifier> list;
            if (!Lists.TryGetValue(stat, out list)) Lists.Add(Rules.Stats[stat].Name, list = new List<Modifier>());
            return list;
        }

        /// <summary>The same stat, source and key again replaces the value and keeps its place.</summary>
        public void SetModifier(string stat, string source, string key, Formula value)
        {
            Modifier modifier = ListOf(stat).Find(m => m.Instance == null && m.Source == source && m.Key == key);
            if (modifier == null) ListOf(stat).Add(modifier = new Modifier { Source = source, Key = key });
            modifier.Value = value;
        }

        public void SetModifier(string stat, string source, string key, double value) =>
            SetModifier(stat, source, key, c => value);

        /// <summary>Without a key, all of the source's. Leaves effects' modifiers alone.</summary>
        public void RemoveModifier(string stat, string source, string key = null) =>
            ListOf(stat).RemoveAll(m => m.Instance == null && m.Source == source && (key == null || m.Key == key));

        /// <summary>A muted effect is never added.</summary>
        public void AddEffect(Instance instance)
        {
            if (instance.Rule.Off) return;
            instance.Holder = this;
            Instances.Add(instance);
            foreach (ModifierRule held in instance.Rule.Modifiers)
                ListOf(held.Stat).Add(
                    new Modifier { Source = instance.Rule.Name, Key = held.Key, Value = held.Value, Instance = instance });
        }

        public void RemoveEffect(Instance instance)
        {
            instance.Holder = null;
            Instances.Remove(instance);
            foreach (ModifierRule held in instance.Rule.Modifiers)
                ListOf(held.Stat).RemoveAll(m => m.Instance == instance);
        }

        // 0 for the largest in size among those of its sign, 1 for the next, the older first on a tie.
        static int[] RanksOf(List<double> values)
        {
            var ranks = new int[values.Count];
            int bonuses = 0, penalties = 0;
            foreach (int i in Enumerable.Range(0, values.Count).OrderByDescending(place => Abs(values[place])))
                ranks[i] = values[i] < 0 ? penalties++ : bonuses++;
            return ranks;
        }

        /// <summary>Oldest first, over all modifiers or just those of one source or key.</summary>
        public double Fold(StatRule stat, string onlySource = null, string onlyKey = null)
        {
            var values = new List<double>();
            var keys = new List<string>();
            foreach (Modifier modifier in ListOf(stat.Name))
            {
                if ((onlySource != null && modifier.Source != onlySource) || (onlyKey != null && modifier.Key != onlyKey))
                    continue;
                if (modifier.Instance != null && !modifier.Instance.IsActive()) continue;
                double value = Context(modifier.Instance).Evaluate(modifier.Value);
                int place = stat.SameKey == null || modifier.Key == null ? -1 : keys.IndexOf(modifier.Key);
                if (place >= 0)
                {
                    values[place] = steps[stat.SameKey](values[place], value, 1, 0);
                    continue;
                }
                values.Add(value);
                keys.Add(modifier.Key);
            }
            double start = Context().Evaluate(Bases.ContainsKey(stat.Name) ? Bases[stat.Name] : stat.Base);
            bool isBuiltIn = steps.ContainsKey(stat.Fold);
            FoldStep step = isBuiltIn ? steps[stat.Fold] : Rules.Folds[stat.Fold].Formula;
            int[] ranks = isBuiltIn ? null : RanksOf(values);
            double acc = start;
            for (int i = 0; i < values.Count; ++i) acc = step(acc, values[i], start, isBuiltIn ? 0 : ranks[i]);
            return Finite(acc);
        }

        public double Stat(string name)
        {
            StatRule stat = Rules.Stats[name];
            if (stat.Formula == null) return Fold(stat);
            Context context = Context();
            context.Stat = stat;
            return context.Evaluate(stat.Formula);
        }

        public double BySource(string stat, string source) => Fold(Rules.Stats[stat], source, null);
        public double ByKey(string stat, string key) => Fold(Rules.Stats[stat], null, key);

        /// <summary>The pools are filled when one is first used, so bases that the game sets on a new unit count.</summary>
        public double Pool(string name)
        {
            if (Pools.Count == 0) FillPools();
            return Pools.ContainsKey(name) ? Pools[name] : 0;
        }

        /// <summary>Keeps the pool within 0 and its max.</summary>
        public void ChangePool(string name, double amount)
        {
            Formula max = Rules.Pools[name].Max;
            double after = Finite(Pool(name) + amount);
            double most = max == null ? 1 : Context().Evaluate(max);
            if (max != null) after = Min(after, most);
            Pools[name] = after > Dust * Max(1, most) ? after : 0;
        }

        /// <summary>Gives every pool its start, now.</summary>
        public void FillPools()
        {
            foreach (PoolRule pool in Rules.Pools) Pools[pool.Name] = 0;
            foreach (PoolRule pool in Rules.Pools)
            {
                Formula start = pool.Start ?? pool.Max;
                if (start != null) ChangePool(pool.Name, Context().Evaluate(start));
            }
        }

        public bool Has(string tag) =>
            AnyTagMatches(Rule.Tags, tag) || Instances.Exists(i => AnyTagMatches(i.Rule.Tags, tag) && i.IsActive());

        /// <summary>Oldest first; with a caster, only its.</summary>
        public IEnumerable<Instance> InstancesOf(string effect, Unit caster = null) =>
            Instances.Where(i => i.Rule.Name == effect && (caster == null || i.Caster == caster));

        public double StacksOf(string effect, Unit caster = null) => InstancesOf(effect, caster).Sum(i => i.Stacks);

        public double RemainingOf(string effect, Unit caster = null) =>
            InstancesOf(effect, caster).Aggregate(0.0, (longest, i) => Max(longest, i.Remaining()));

        IEnumerable<Unit> Living(bool onOwnTeam, string tag) =>
            World.Units.Where(u => u.IsAlive && (u.Team == Team) == onOwnTeam && (tag == null || u.Has(tag)));

        public double Allies(string tag = null) => Living(true, tag).Count();
        public double Enemies(string tag = null) => Living(false, tag).Count();
        public double Synergy(string tag = null) => Living(true, tag).Select(u => u.Rule).Distinct().Count();
    }
}
