using System;
using System.Collections.Generic;

namespace Buffsmith
{
    public delegate double Formula(Context c);
    public delegate double FoldStep(double acc, double x, double start, double rank);

    /// <summary>What a formula sees. Fill in the units, the instance and the hit that it reads.</summary>
    public sealed class Context
    {
        public World World;
        public Unit Self, Source, Target, Candidate, Caster;
        public Instance Instance;
        public Hit Hit;
        /// <summary>The stat whose formula is being worked out.</summary>
        public StatRule Stat;

        public double Evaluate(Formula formula) => Paper.Finite(formula(this));
    }

    /// <summary>One of the design's lists: in its order, and by name.</summary>
    public sealed class RuleList<T> : List<T>
    {
        readonly Dictionary<string, T> byName = new Dictionary<string, T>();

        public T this[string name]
        {
            get
            {
                T found;
                if (byName.TryGetValue(name, out found)) return found;
                throw new KeyNotFoundException("the design has no " + name);
            }
        }

        public void Add(string name, T entry)
        {
            byName.Add(name, entry);
            Add(entry);
        }
    }

    /// <summary>What formulas are made of. Decimals behave as on paper: Floor(100 * 1.15) is 115.</summary>
    public static class Paper
    {
        public const double Dust = 1e-12;

        public static double Finite(double x)
        {
            if (double.IsNaN(x) || double.IsInfinity(x))
                throw new ArithmeticException("a formula gives no finite number");
            return x;
        }

        public static double Divisor(double x)
        {
            if (x == 0) throw new DivideByZeroException();
            return x;
        }

        static double Tolerance(double a, double b) => Math.Min(Dust * Max(1, Max(Abs(a), Abs(b))), 1e300);
        public static bool Less(double a, double b) => b - a > Tolerance(a, b);
        public static bool Greater(double a, double b) => Less(b, a);
        public static bool AtMost(double a, double b) => !Less(b, a);
        public static bool AtLeast(double a, double b) => !Less(a, b);
        public static bool Equal(double a, double b) => Abs(a - b) <= Tolerance(a, b);

        public static double Abs(double x) => Math.Abs(x);
        public static double Power(double a, double b) => Finite(Math.Pow(a, b));
        public static double Sqrt(double x) => Finite(Math.Sqrt(x));
        public static double Exp(double x) => Finite(Math.Exp(x));
        public static double Ln(double x) => Finite(Math.Log(x));
        public static double Clamp(double x, double low, double high) => Min(Max(x, low), high);
        public static double Min(double a, double b) => Math.Min(a, b);
        public static double Max(double a, double b) => Math.Max(a, b);
        public static double Min(params double[] all) => System.Linq.Enumerable.Min(all);
        public static double Max(params double[] all) => System.Linq.Enumerable.Max(all);

        public static double Nearest(double x) => x - Math.Floor(x) < 0.5 ? Math.Floor(x) : Math.Floor(x) + 1;
        public static double Floor(double x) => Equal(x, Nearest(x)) ? Nearest(x) : Math.Floor(x);
        public static double Ceil(double x) => 0 - Floor(-x);

        /// <summary>Halves go away from zero.</summary>
        public static double Round(double x)
        {
            if (x < 0) return 0 - Round(-x);
            double whole = Nearest(x);
            return !Equal(x, whole) && Equal(x, whole + 0.5) ? whole + 1 : whole;
        }

        /// <summary>Takes the sign of the divisor.</summary>
        public static double Mod(double x, double by)
        {
            double whole = by * Floor(x / Divisor(by));
            return Equal(x, whole) ? 0 : x - whole;
        }

        public static double LookUp(TableRule table, double x)
        {
            double[,] points = table.Points;
            bool isStepped = table.Between == "step";
            int count = points.GetLength(0), next = 0, end = count;
            while (next < end)
            {
                int middle = (next + end) / 2;
                if (isStepped ? Less(x, points[middle, 0]) : x < points[middle, 0]) end = middle;
                else next = middle + 1;
            }
            if (next == 0 || next == count || isStepped) return points[Math.Max(next - 1, 0), 1];
            double fromX = points[next - 1, 0], fromY = points[next - 1, 1];
            return fromY + (points[next, 1] - fromY) * (x - fromX) / (points[next, 0] - fromX);
        }

        /// <summary>"a" matches "a" and "a.b".</summary>
        public static bool AnyTagMatches(IList<string> tags, string tested)
        {
            for (int i = 0; i < tags.Count; ++i)
                if (tags[i].StartsWith(tested, StringComparison.Ordinal) &&
                    (tags[i].Length == tested.Length || tags[i][tested.Length] == '.'))
                    return true;
            return false;
        }
    }
}
