/* Buildings, trailers and ExpireAnim, against a stepper that keeps a list of objects as the games
 * do. */

#include "core/anim-text.h"
#include "document/westwood/anim-effect.h"
#include "support/westwood-projects.h"
#include "support/westwood-stepper.h"

#define N_SECTIONS 4

typedef struct
{
  WestwoodStepper stepper;
  int created;
  gboolean thrown;
} Object;

typedef struct
{
  const AnimAnimation *sections[N_SECTIONS];
  AnimWestwoodType types[N_SECTIONS];
  int next[N_SECTIONS];
  GArray *objects;
  int flight;
} Game;

static int
find_section (const AnimReference *reference)
{
  return reference->name != NULL ? *reference->name - 'A' : -1;
}

static void
spawn (Game *game, int section, int tick, int delay)
{
  const AnimWestwoodKeys *keys = &game->sections[section]->westwood;
  Object object = { westwood_stepper_new (&game->types[section], game->next), tick,
                    keys->bouncer || keys->meteor };

  object.stepper.types = game->types;
  object.stepper.type = section;
  object.stepper.hidden = delay;
  if (object.stepper.wait > 0)
    object.stepper.wait = MAX (object.stepper.wait - delay, 1);
  g_array_append_val (game->objects, object);
}

static void
run_tick (Game *game, int tick)
{
  for (guint i = 0; i < game->objects->len; i++)
    {
      Object object = g_array_index (game->objects, Object, i);
      const AnimWestwoodKeys *keys = &game->sections[object.stepper.type]->westwood;

      if (object.stepper.gone)
        continue;

      if (object.thrown && tick == object.created + game->flight)
        {
          if (keys->expire.name != NULL)
            spawn (game, find_section (&keys->expire), tick, 0);
          object.stepper.gone = TRUE;
        }
      else
        {
          if (keys->trailer.name != NULL && tick % keys->trailer_separation == 0)
            spawn (game, find_section (&keys->trailer), tick, 1);
          if (tick > object.created)
            westwood_stepper_tick (&object.stepper);
        }
      g_array_index (game->objects, Object, i) = object;
    }
}

/* Takes @words, and joins the different ones in order. */
static char *
join_set (GPtrArray *words)
{
  GString *text = g_string_new (NULL);

  g_ptr_array_sort (words, anim_compare_strings);
  for (guint i = 0; i < words->len; i++)
    if (i == 0 || !g_str_equal (words->pdata[i], words->pdata[i - 1]))
      g_string_append (text, words->pdata[i]);
  g_ptr_array_unref (words);
  return g_string_free (text, FALSE);
}

static char *
describe_game (const Game *game)
{
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < game->objects->len; i++)
    {
      const WestwoodStepper *stepper = &g_array_index (game->objects, Object, i).stepper;

      if (!stepper->gone && stepper->hidden == 0)
        g_ptr_array_add (words, g_strdup_printf ("%c%d ", 'A' + stepper->type,
                                                 westwood_stepper_get_frame (stepper)));
    }
  return join_set (words);
}

/* From back to front, such as "A0 B3@1,2 ". */
static GPtrArray *
list_words (const AnimEffect *effect, AnimTime time)
{
  g_autoptr (GArray) sprites = anim_effect_list (effect, time);
  GPtrArray *words = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < sprites->len; i++)
    {
      AnimEffectSprite sprite = g_array_index (sprites, AnimEffectSprite, i);
      AnimSample sample = anim_playthrough_seek (sprite.part->playthrough, sprite.time, 0).sample;
      const char *name = anim_compiled_of (sample.definition)->animation->record.name;

      if (!sample.hidden)
        g_ptr_array_add (words, sprite.part->x != 0 || sprite.part->y != 0
                                    ? g_strdup_printf ("%s%d@%d,%d ", name, sample.frame,
                                                       sprite.part->x, sprite.part->y)
                                    : g_strdup_printf ("%s%d ", name, sample.frame));
    }
  return words;
}

static AnimEffect *
new_effect (const AnimSnapshot *snapshot, const char *name, AnimEffectOptions options)
{
  return anim_effect_new (snapshot, westwood_project_find (snapshot, name), ANIM_ENTRANCE_CREATED,
                          options);
}

/* Each spawns only later ones, and leads on only to itself or later ones, so that the list ends. */
static AnimSnapshot *
new_random_mod (GRand *rand)
{
  static const char *const extras[] = {
    "", "", " Bouncer=yes", " IsMeteor=yes", " Reverse=yes", " RandomLoopDelay=1,3"
  };
  g_autoptr (GString) text = g_string_new (NULL);

  for (int name = 'A', last = 'A' + N_SECTIONS - 1; name <= last; name++)
    {
      g_string_append_printf (text, "%c N=%d Rate=%d LoopCount=%d%s", name,
                              g_rand_int_range (rand, 1, 6), 900 / g_rand_int_range (rand, 1, 4),
                              g_rand_int_range (rand, -1, 3),
                              extras[g_rand_int_range (rand, 0, G_N_ELEMENTS (extras))]);
      if (g_rand_int_range (rand, 0, 3) == 0)
        g_string_append_printf (text, " Next=%c", g_rand_int_range (rand, name, last + 1));
      if (name < last && g_rand_int_range (rand, 0, 4) > 0)
        g_string_append_printf (text, " TrailerAnim=%c TrailerSeperation=%d",
                                g_rand_int_range (rand, name + 1, last + 1),
                                g_rand_int_range (rand, 1, 6) * (g_rand_boolean (rand) ? 1 : -1));
      if (name < last && g_rand_boolean (rand))
        g_string_append_printf (text, " ExpireAnim=%c",
                                g_rand_int_range (rand, name + 1, last + 1));
      g_string_append (text, name < last ? ";" : "");
    }
  g_test_message ("%s", text->str);
  return westwood_project_new ("yuris-revenge", text->str);
}

static void
test_against_stepper (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 300; round++)
    {
      g_autoptr (AnimSnapshot) snapshot = new_random_mod (rand);
      g_autoptr (GArray) objects = g_array_new (FALSE, FALSE, sizeof (Object));
      Game game = { .objects = objects, .flight = g_rand_int_range (rand, 1, 12) };
      g_autoptr (AnimEffect) effect =
          new_effect (snapshot, "A", (AnimEffectOptions){ .flight = game.flight });

      for (int i = 0; i < N_SECTIONS; i++)
        {
          game.sections[i] = westwood_project_find (snapshot, (char[]){ (char) ('A' + i), '\0' });
          game.types[i] = anim_westwood_resolve (game.sections[i], snapshot);
          game.next[i] = find_section (&game.sections[i]->next);
        }

      spawn (&game, 0, 0, 0);
      for (int tick = 0; tick < 24; tick++)
        {
          g_autofree char *expected = NULL;
          g_autofree char *first = join_set (list_words (effect, tick * GAME_TICK));
          g_autofree char *last = join_set (list_words (effect, (tick + 1) * GAME_TICK - 1));

          run_tick (&game, tick);
          expected = describe_game (&game);
          g_assert_cmpstr (first, ==, expected);
          g_assert_cmpstr (last, ==, expected);
        }
    }
}

static void
assert_shows (const AnimEffect *effect, int tick, const char *expected)
{
  g_autoptr (GPtrArray) words = list_words (effect, tick * GAME_TICK);
  g_autofree char *text = g_strjoinv ("", (char **) words->pdata);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_expire_needs_a_landing (void)
{
  g_autoptr (AnimSnapshot) snapshot =
      westwood_project_new ("yuris-revenge", "A N=2 ExpireAnim=X; B N=2 Bouncer=yes ExpireAnim=X; "
                                             "C N=2 LoopCount=-1 Bouncer=yes ExpireAnim=X; X N=3");
  g_autoptr (AnimEffect) plain = new_effect (snapshot, "A", (AnimEffectOptions){ .flight = 2 });
  g_autoptr (AnimEffect) brief = new_effect (snapshot, "B", (AnimEffectOptions){ .flight = 3 });
  g_autoptr (AnimEffect) debris = new_effect (snapshot, "C", (AnimEffectOptions){ .flight = 5 });

  assert_shows (plain, 2, "");
  g_assert_cmpint (plain->length, ==, 0);
  assert_shows (brief, 3, "");
  assert_shows (debris, 4, "C0 ");
  assert_shows (debris, 5, "X0 ");
  assert_shows (debris, 7, "X2 ");
  g_assert_cmpint (debris->length, >=, 8 * GAME_TICK);
}

static void
test_cycles_and_chains_are_bounded (void)
{
  g_autoptr (GString) text =
      g_string_new ("SELF N=2 LoopCount=-1 TrailerAnim=SELF TrailerSeperation=1");
  g_autoptr (AnimSnapshot) snapshot = NULL;

  for (int i = 0; i < 2 * ANIM_EFFECT_MAX_PARTS; i++)
    g_string_append_printf (text, ";T%d N=2 TrailerAnim=T%d TrailerSeperation=1", i,
                            (i + 1) % (2 * ANIM_EFFECT_MAX_PARTS));
  snapshot = westwood_project_new ("yuris-revenge", text->str);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (AnimEffect) effect =
          new_effect (snapshot, i == 0 ? "SELF" : "T0", (AnimEffectOptions){ .flight = 1 });
      g_autoptr (GArray) early = anim_effect_list (effect, 500 * GAME_TICK);
      g_autoptr (GArray) late = anim_effect_list (effect, ANIM_FOREVER - 1);

      g_assert_cmpuint (effect->parts->len, <=, ANIM_EFFECT_MAX_PARTS);
      g_assert_cmpuint (early->len, <=, ANIM_EFFECT_MAX_SPAWNED + 1);
      g_assert_cmpuint (late->len, <=, ANIM_EFFECT_MAX_SPAWNED + 1);
    }
}

static AnimSnapshot *
new_building (const char *rules)
{
  static const char *const slots[][2] = {
    { "BuildingSlot ActiveAnim", "Anim:A;Damaged:D;X:3;YSort:100;" },
    { "BuildingSlot ActiveAnimTwo", "Anim:B;Y:2;" },
    { "BuildingSlot SpecialAnim", "Anim:C;ZAdjust:200;" },
    { "BuildingSlot IdleAnim", "Damaged:A;ZAdjust:1;" },
    { "BuildingSlot ProductionAnim", "Anim:MISSING;" },
  };
  g_autoptr (AnimSnapshot) bare =
      westwood_project_new (rules, "H N=6 Role=other; A N=4 LoopCount=-1; B N=6 LoopCount=-1; C "
                                   "N=1 TrailerAnim=D TrailerSeperation=9; D N=2");
  g_autoptr (AnimDraft) draft = anim_draft_new (bare);

  for (gsize i = 0; i < G_N_ELEMENTS (slots); i++)
    g_assert_true (
        anim_record_set (anim_draft_edit (draft, westwood_project_find (bare, "H")->record.id),
                         slots[i][0], slots[i][1], NULL));
  return anim_draft_finish (draft);
}

static void
test_building (void)
{
  g_autoptr (AnimSnapshot) snapshot = new_building ("yuris-revenge");
  g_autoptr (AnimSnapshot) early = new_building ("tiberian-sun");
  g_autoptr (GArray) uses = anim_slot_list_uses (snapshot, westwood_project_find (snapshot, "A"));
  g_autoptr (AnimEffect) healthy = new_effect (snapshot, "H", (AnimEffectOptions){ .flight = 1 });
  g_autoptr (AnimEffect) damaged =
      new_effect (snapshot, "H", (AnimEffectOptions){ { 0 }, TRUE, 1 });
  g_autoptr (AnimEffect) wrapped = new_effect (early, "H", (AnimEffectOptions){ { 0 }, TRUE, 1 });
  g_autoptr (AnimEffect) alone = new_effect (
      snapshot, "A", (AnimEffectOptions){ g_array_index (uses, AnimSlotUse, 0), FALSE, 1 });

  assert_shows (healthy, 0, "C0 H0 B0@0,2 A0@3,0 ");
  assert_shows (healthy, 1, "H0 B1@0,2 A1@3,0 D0 ");
  assert_shows (healthy, 1001, "H0 B5@0,2 A1@3,0 ");
  g_assert_cmpint (healthy->length % (12 * GAME_TICK), ==, 0);
  assert_shows (damaged, 0, "C0 A0 H1 B0@0,2 D0@3,0 ");
  assert_shows (wrapped, 0, "H1 C0 B0@0,2 D0@3,0 ");

  g_assert_cmpuint (uses->len, ==, 2);
  assert_shows (alone, 2, "H0 A2@3,0 ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/westwood/effect/against-stepper", test_against_stepper);
  g_test_add_func ("/westwood/effect/expire-needs-a-landing", test_expire_needs_a_landing);
  g_test_add_func ("/westwood/effect/cycles-and-chains-are-bounded",
                   test_cycles_and_chains_are_bounded);
  g_test_add_func ("/westwood/effect/building", test_building);
  return g_test_run ();
}
