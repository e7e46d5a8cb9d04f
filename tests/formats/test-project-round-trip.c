#include <locale.h>

#include "document/anim-animation.h"
#include "document/anim-settings.h"
#include "support/project-text.h"

/* Each field takes those that it can parse. A new type of field needs a value here. */
static const char *const values[] = {
  "2",
  "7",
  "-3",
  "29.97",
  "30000/1001",
  "true",
  "9x7",
  "3;1;1;",
  ";",
  "100ms;;5t;0.1ms;",
  "#ff00ff",
  "220,600",
  "1,2,3",
  "0,1,2,3,4,5",
  "0:1.5,2",
  "0:1,2,3x4",
  "1:hit=a%3Bb",
  "outBack",
  "x 0 to 0.1 over 6t curve(a)",
  "walk>stroll,Fps:1a2b3c4d;",
  "4:9c1185a5b07e41d2;",
  "1|4:9c1185a5b07e41d2|0|Durations=5t;",
  "guessed;",
  "2-3:a",
  "Anim:a%3Bb;X:0;",
  "5t",
  "Space",
  "#aa5500:#c02020;",
  "走る é",
};

static const char *const names[] = {
  "a",  "two words", " edges ", "[a]", "a]b",  "100%", "%41",  "a=b",     "a;b",
  "#a", "a\nb",      "a\r",     "\ta", "a\\n", "\"'",  "走る", "Project", "\x7f\x1f",
};

static AnimRecord *
add_record (AnimDraft *draft, const AnimKind *kind, const char *name)
{
  AnimRecord *record;

  if (kind == &anim_settings_kind)
    return anim_draft_edit (draft, ANIM_SETTINGS_ID);

  record = anim_record_new (kind, name);
  anim_draft_add (draft, record);
  for (const AnimField *field = kind->fields; field < kind->fields + kind->n_fields; field++)
    if (field->flags & ANIM_FIELD_REQUIRED)
      g_assert_true (anim_record_set_field (
          record, field, NULL, field->flags & ANIM_FIELD_PATH ? "/game/a.png" : "0,0,0,1,1,1",
          NULL));
  return record;
}

static void
assert_survives (const AnimSnapshot *snapshot)
{
  g_autofree char *text = project_text_format (snapshot);
  g_autoptr (AnimSnapshot) reread = project_text_parse (text);
  const AnimRecord *record = NULL;

  g_assert_cmpint (anim_snapshot_count (reread, NULL), ==, anim_snapshot_count (snapshot, NULL));
  while ((record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    {
      const AnimRecord *twin = anim_snapshot_find (reread, record->kind, record->name);

      g_assert_nonnull (twin);
      for (int i = 0; i < record->kind->n_fields; i++)
        if (!anim_record_field_equal (record, twin, &record->kind->fields[i]))
          g_error ("%s changed on the way through:\n%s", record->kind->fields[i].key, text);
    }
}

/* Returns whether the field took @value. */
static gboolean
try_value (const AnimKind *kind, const AnimField *field, const char *value)
{
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
  g_autoptr (AnimDraft) draft = anim_draft_new (empty);
  g_autoptr (AnimSnapshot) snapshot = NULL;
  g_autofree char *text = g_strconcat (field->flags & ANIM_FIELD_PATH ? "/art/" : "", value, NULL);
  const char *member = field->flags & ANIM_FIELD_FAMILY ? "member" : NULL;

  if (!anim_record_set_field (add_record (draft, kind, "a"), field, member, text, NULL))
    return FALSE;

  snapshot = anim_draft_finish (draft);
  assert_survives (snapshot);
  return TRUE;
}

static void
test_every_field (void)
{
  for (const AnimKind *const *kind = anim_kinds; *kind != NULL; kind++)
    for (int i = 0; i < (*kind)->n_fields; i++)
      {
        const AnimField *field = &(*kind)->fields[i];
        int taken = 0;

        for (gsize v = 0; v < G_N_ELEMENTS (values); v++)
          taken += try_value (*kind, field, values[v]);
        for (const char *const *word = field->keywords; word != NULL && *word != NULL; word++)
          taken += try_value (*kind, field, *word);
        if (taken == 0 && !(field->flags & ANIM_FIELD_GROUPS))
          g_error ("No value suits %s of [%s]", field->key, (*kind)->group);
      }
}

static void
test_names (void)
{
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
  g_autoptr (AnimDraft) draft = anim_draft_new (empty);
  g_autoptr (AnimSnapshot) snapshot = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      AnimRecord *animation = add_record (draft, &anim_animation_kind, names[i]);

      add_record (draft, &anim_sprite_kind, names[i]);
      anim_record_set_reference (animation, ANIM_ANIMATION_FIELD (SPRITE), names[i]);
      anim_record_set_reference (animation, ANIM_ANIMATION_FIELD (NEXT), names[i]);
      g_assert_true (anim_record_set_field (animation, ANIM_ANIMATION_FIELD (BOX), names[i],
                                            "0:1,2,3x4", NULL));
    }
  snapshot = anim_draft_finish (draft);
  assert_survives (snapshot);
}

static void
test_paths (void)
{
  static const char *const cases[][2] = {
    { "/game/a.png", "a.png" },
    { "/game/art/走る é/a%20b.png", "art/走る é/a%20b.png" },
    { "/games/a.png", "../games/a.png" },
    { "/game", "." },
    { "/game/a\\n.png", "file:a%5Cn.png" },
    { "/game/ a\n.png", "file:%20a%0A.png" },
    { "/game/caf\xe9.png", "file:caf%E9.png" },
    { "/game/file:a", "file:file%3Aa" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          g_strdup_printf (PROJECT_TEXT_START "\n[Sprite a]\nFile=%s\n", cases[i][1]);
      g_autoptr (AnimSnapshot) snapshot = project_text_parse (text);
      g_autofree char *saved = project_text_format (snapshot);
      const AnimSprite *sprite = anim_snapshot_find (snapshot, &anim_sprite_kind, "a");

      g_assert_cmpstr (sprite->file, ==, cases[i][0]);
      g_assert_cmpstr (saved, ==, text);
    }
}

static void
assert_only_version_changes (const AnimSnapshot *snapshot, const char *text)
{
  g_autofree char *saved = project_text_format (snapshot);
  g_autoptr (GString) expected = g_string_new (text);

  g_string_replace (expected, "[Project]\nVersion=1\n", PROJECT_TEXT_START, 1);
  g_assert_cmpstr (saved, ==, expected->str);
}

static void
test_version_1 (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "fixtures", "version-1.animproj", NULL);
  g_autoptr (AnimSnapshot) snapshot = NULL;
  g_autofree char *text = NULL;
  const AnimAnimation *roll, *idle;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  snapshot = project_text_parse (text);
  roll = anim_snapshot_find (snapshot, &anim_animation_kind, "roll");
  idle = anim_snapshot_find (snapshot, &anim_animation_kind, "[idle] 100%");

  g_assert_cmpfloat (anim_snapshot_get_tick_rate (snapshot).denominator, ==, 1001);
  g_assert_cmpstr (anim_animation_get_sprite (roll, snapshot)->file, ==, "/game/art/hero.png");
  g_assert_cmpint (g_array_index (roll->frames, int, 6), ==, 25);
  g_assert_cmpfloat (roll->fps.numerator, ==, 12.5);
  g_assert_cmpint (anim_animation_get_duration (roll, 1).unit, ==, ANIM_UNIT_TICKS);
  g_assert_cmpint (roll->loop_end, ==, 5);
  g_assert_cmpint (roll->next.id, ==, idle->record.id);
  g_assert_cmpint (idle->direction, ==, ANIM_DIRECTION_PINGPONG_REVERSE);

  assert_only_version_changes (snapshot, text);
}

static void
test_version_1_game (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "fixtures", "version-1-game.animproj", NULL);
  g_autoptr (AnimSnapshot) snapshot = NULL;
  g_autofree char *text = NULL;
  const AnimAnimation *fire;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  snapshot = project_text_parse (text);
  fire = anim_snapshot_find (snapshot, &anim_animation_kind, "FIRE");

  g_assert_cmpfloat (anim_snapshot_get_tick_rate (snapshot).numerator, ==, 15);
  g_assert_cmpstr (anim_snapshot_get_settings (snapshot)->game_folder, ==, "/ra2");
  g_assert_cmpint (anim_animation_define (fire, snapshot).loop_count, ==, -1);
  g_assert_cmpint (fire->westwood.random_loop_delay.second, ==, 5);

  assert_only_version_changes (snapshot, text);
}

static void
test_decimal_comma (void)
{
  if (setlocale (LC_ALL, "de_DE.UTF-8") == NULL)
    {
      g_test_skip ("The de_DE.UTF-8 locale is not installed");
      return;
    }
  test_version_1 ();
  test_every_field ();
  setlocale (LC_ALL, "C");
}

static void
test_unreadable_is_not_saved (void)
{
  static const char *const cases[][2] = { { "Hashes", "a\nb" },
                                          { "Hashes", "\xff" },
                                          { "File", "" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
      g_autoptr (AnimDraft) draft = anim_draft_new (empty);
      g_autoptr (GError) error = NULL;

      anim_record_set (add_record (draft, &anim_sprite_kind, "a"), cases[i][0], cases[i][1], NULL);
      g_assert_null (anim_project_file_format (anim_draft_peek (draft), PROJECT_TEXT_PATH, &error));
      g_assert_nonnull (error);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/project/every-field", test_every_field);
  g_test_add_func ("/project/names", test_names);
  g_test_add_func ("/project/paths", test_paths);
  g_test_add_func ("/project/version-1", test_version_1);
  g_test_add_func ("/project/version-1-game", test_version_1_game);
  g_test_add_func ("/project/decimal-comma", test_decimal_comma);
  g_test_add_func ("/project/unreadable-is-not-saved", test_unreadable_is_not_saved);
  return g_test_run ();
}
