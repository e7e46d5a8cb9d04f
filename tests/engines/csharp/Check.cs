// With a set and its calls, runs that trace. With no arguments, makes all the other checks.

using System;
using System.Globalization;
using System.IO;
using System.Linq;
using AnimEditor;

sealed class Check : Hero
{
    static readonly string Fixture = Environment.GetEnvironmentVariable("ENGINE_FIXTURE");

    TextWriter drawn;
    string look;
    double dye = 1;

    protected override void DrawImage(AnimPart part, double x, double y, double originX, double originY)
    {
        AnimRegion region = part.Region;
        AnimPose pose = Player.Pose();

        drawn.WriteLine(Conformance.Join(
            look, Player.Data.Pages[region.Page].Image, region.X, region.Y, region.Width, region.Height,
            x, y, originX, originY, part.Angle, part.FlipX, part.Shadow,
            dye * pose.Red * part.Red, pose.Green * part.Green, pose.Blue * part.Blue));
    }

    static void Main(string[] arguments)
    {
        // Nothing may depend on a decimal point, or on the capital of "i".
        CultureInfo.CurrentCulture = new CultureInfo("tr-TR");
        if (arguments.Length > 0)
        {
            using (var output = new StreamWriter(Console.OpenStandardOutput()))
                new Conformance(arguments[0], output).Run(arguments[1]);
            return;
        }

        var example = new Check();
        example.Update(0.6, true);
        example.Update(1, false);
        Assert(example.Player.Animation == "idle", "the example ends in idle");
        example.DrawLooks();
        CheckNames();
        CheckErrors();
        CheckLongExport();
        foreach (string set in new[] { "set0", "set4" })
            CheckAllocation(Conformance.Load(set));
    }

    static void Assert(bool holds, string what)
    {
        if (!holds)
            throw new InvalidOperationException("It is not true that " + what);
    }

    static void AssertThrows<T>(Action action, string what) where T : Exception
    {
        try
        {
            action();
        }
        catch (T)
        {
            return;
        }
        Assert(false, what + " is refused");
    }

    static void CheckNames()
    {
        var odd = new AnimPlayer(AnimData.Parse(File.ReadAllText("Anim/" + _1U00e9Anim.DataFile)));

        odd.OnEvent += (name, text) => File.WriteAllText("odd.txt", $"{odd.Animation}|{name}|{text}|{odd.Box(name).Width}\n");
        odd.Advance(0);
        Assert(_1U00e9Anim.Animations.ABNSU8d70u308bU00e9 == odd.Animation, "a constant is its animation's name");
        Assert(_1U00e9Anim.Animations.AB == "a b" && _1U00e9Anim.Animations.AB_2 == "A-b", "a clash gets a number");

        string[] constants =
        {
            ClassAnim.Animations.Class, ClassAnim.Animations.Animations_2, ClassAnim.Animations.ToString_2,
            ClassAnim.Animations._2, ClassAnim.Animations.Unnamed, ClassAnim.Skins.Skins_2,
        };
        Assert(string.Join("|", constants) == "class|animations|to string|2|\U0001F98A\u2028\U0001F98A|skins", "names stay text");
    }

    static void CheckErrors()
    {
        string text = File.ReadAllText("Anim/" + _1U00e9Anim.DataFile).TrimEnd();
        var player = new AnimPlayer(Data, "roll");

        for (int length = 0; length < text.Length; length += 7)
            AssertThrows<FormatException>(() => AnimData.Parse(text.Substring(0, length)), "data that is cut short");
        foreach (string other in new[] { "{}", text + "}", new string('[', 100000) })
            AssertThrows<FormatException>(() => AnimData.Parse(other), "other text");

        AnimData empty = AnimData.Parse("{\"format\": \"animeditor\", \"version\": 1}");
        AssertThrows<ArgumentException>(() => player.Reload(empty), "data with no animations");
        foreach (string verb in new[] { "play", "hold", "request", "wear", "take_off" })
            AssertThrows<ArgumentException>(() => Conformance.Call(player, verb, "missing"), "an unknown name");
        Assert(player.Data == Data && player.Animation == "roll", "an error changes nothing");
    }

    static void CheckLongExport()
    {
        var player = new AnimPlayer(Conformance.Load("long"), LongAnim.Animations.A);

        player.Seek(70000.5 / 12);
        Assert(player.Cel == 70000 && player.Frame == 2, "the long animation has its last cel");
    }

    // The first round loads the code, which allocates.
    static void CheckAllocation(AnimData data)
    {
        var player = new AnimPlayer(data);
        long events = 0, parts = 0, before = 0;

        player.OnEvent += (name, text) => events++;
        foreach (string skin in data.Skins)
            player.Wear(skin);

        AnimPlayer saved = player.Copy();
        for (int round = 0; round < 2; round++)
        {
            before = GC.GetAllocatedBytesForCurrentThread();
            for (int step = 0; step < 200 * data.Animations.Count; step++)
                parts += PlayFrame(player, saved, step);
        }

        long bytes = GC.GetAllocatedBytesForCurrentThread() - before;
        Assert(bytes == 0 && events > 0 && parts > 0, $"playing allocates nothing ({bytes} bytes, {events} events)");
        Assert(player.Copy() != null && GC.GetAllocatedBytesForCurrentThread() > before, "an allocation is counted");
    }

    // Each animation gets 200 steps, with other calls among them. Returns how much there was to draw.
    static int PlayFrame(AnimPlayer player, AnimPlayer saved, int step)
    {
        var names = player.Data.Animations;
        int count = 0;

        player.Advance(1f / 60);
        if (step % 200 == 0)
            player.Play(names[step / 200]);
        if (step % 200 == 100)
            player.Release();
        if (step % 200 > 120)
            player.Hold(names[step / 40 % names.Count]);
        if (step % 200 == 150)
            player.Request(names[step % names.Count]);
        player.Face(Math.Sin(step / 9.0), Math.Cos(step / 9.0));
        saved.Restore(player);

        foreach (AnimPart part in player.Parts())
            count += part.Opacity * player.Pose().Opacity > 0 ? 1 : 0;
        foreach (AnimPlace box in player.Boxes())
            count += player.Box(box.Name) == player.Point("tip") ? 0 : 1;
        return count;
    }

    // Lists what the example draws, for draw.js.
    void DrawLooks()
    {
        Player = new AnimPlayer(Conformance.Load("cast"), CastAnim.Animations.HeroHover);
        using (drawn = File.CreateText("drawn.txt"))
            foreach (string[] columns in File.ReadLines(Fixture + "/looks.tsv").Select(line => line.Split('\t')))
            {
                look = columns[0];
                foreach (string call in columns[1].Split(';'))
                    if (call.StartsWith("dye "))
                        dye = double.Parse(call.Substring(4), CultureInfo.InvariantCulture);
                    else
                        Conformance.Call(Player, call.Split(' '));
                Draw(Player.Pivot.X, Player.Pivot.Y);

                AnimPlace box = Player.Box("hurt");
                string hurt = Conformance.Join(box.X - Player.Pivot.X, box.Y - Player.Pivot.Y, box.Width, box.Height);
                Assert(hurt == columns[2], "the hurt box is in its place in " + look);
            }
    }
}
