/* Characters, facings and skins, from the project's text to the player. */

#include <string.h>

#include "document/anim-cels.h"
#include "document/compile/anim-playthrough.h"
#include "support/drawings.h"
#include "support/project-text.h"

/* Without its art, a sprite has as many frames as fingerprints. */
#define HASHES "Hashes=0;0;0;0;0;0;0;0;0;0;0;0;0;0;\n"
#define START                                                     \
  "[Project]\nVersion=2\n\n[Sprite hero]\nFile=hero.png\n" HASHES \
  "\n[Sprite orc]\nFile=orc.png\n" HASHES "\n"
#define CEL (ANIM_SECOND / 12)

static const char hero[] =
    START "[Character hero]\nMirrored=true\nPivot=24,46\nBox hurt=0:1,2,3x4;\n\n"
          "[Animation hero/walk]\nSprite=hero\nFrames=0;1;2;\nFacing=S\n"
          "LoopCount=1\nNext=idle\nEvents=1:step;\n\n"
          "# Seen from behind.\n[Facing N hero/walk]\nFrames=4;5;6;\nX-Own=1\n\n"
          "[Facing E hero/walk]\nSprite=orc\nFrames=8;9;10;\nBox hurt=1:5,5,1x1;\n\n"
          "[Animation hero/idle]\nSprite=hero\nFrames=12;\nFacing=E\n\n"
          "[Animation idle]\nSprite=hero\nFrames=13;\nNext=hero/walk\n\n"
          "[Skin hero/orc]\nSprite hero=orc\n\n"
          "[Skin hero/hat]\nLayer=2\nSprite hero=orc\n\n"
          "[Skin cape]\nLayer=-1\nSprite hero=orc\nSprite orc=hero\n";

static gconstpointer
find (const AnimSnapshot *snapshot, const AnimKind *kind, const char *name)
{
  gconstpointer record = anim_snapshot_find (snapshot, kind, name);

  g_assert_nonnull (record);
  return record;
}

static AnimId
find_id (const AnimSnapshot *snapshot, const AnimKind *kind, const char *name)
{
  return ((const AnimRecord *) find (snapshot, kind, name))->id;
}

static AnimPlaythrough *
play (const AnimSnapshot *snapshot, const char *name)
{
  return anim_playthrough_new (snapshot, find (snapshot, &anim_animation_kind, name));
}

/* The text must have @wanted, and must read back as the same text. */
static void
assert_saves (AnimDraft *draft, const char *wanted)
{
  g_autoptr (AnimSnapshot) snapshot = anim_draft_finish (draft);
  g_autofree char *text = project_text_format (snapshot);
  g_autoptr (AnimSnapshot) reread = project_text_parse (text);
  g_autofree char *again = project_text_format (reread);

  if (strstr (text, wanted) == NULL)
    g_error ("There is no\n%s\nin\n%s", wanted, text);
  g_assert_cmpstr (again, ==, text);
  anim_draft_free (draft);
}

static void
test_text (void)
{
  g_autoptr (AnimSnapshot) snapshot = project_text_parse (hero);

  assert_saves (anim_draft_new (snapshot), hero);
}

static void
test_names (void)
{
  g_autoptr (AnimSnapshot) snapshot = project_text_parse (hero);
  const AnimAnimation *walk = find (snapshot, &anim_animation_kind, "hero/walk");
  AnimId character = find_id (snapshot, &anim_character_kind, "hero");
  AnimDraft *draft;

  g_assert_cmpuint (walk->record.character, ==, character);
  g_assert_cmpuint (walk->next.id, ==, find_id (snapshot, &anim_animation_kind, "hero/idle"));

  g_assert_true (anim_draft_rename (draft = anim_draft_new (snapshot), character, "a/b", NULL));
  assert_saves (draft, "Next=idle\nEvents=1:step;\n\n# Seen from behind.\n[Facing N a/b/walk]");
  anim_draft_rename (draft = anim_draft_new (snapshot), character, "knight", NULL);
  assert_saves (draft, "Next=knight/walk\n\n[Skin knight/orc]");

  anim_draft_rename (draft = anim_draft_new (snapshot), walk->next.id, "hero/rest", NULL);
  assert_saves (draft, "Next=rest\n");
  anim_draft_rename (draft = anim_draft_new (snapshot), walk->record.id, "walk", NULL);
  assert_saves (draft, "Next=hero/idle\n");
  anim_draft_remove (draft = anim_draft_new (snapshot), character);
  assert_saves (draft, "Next=hero/idle\n");

  anim_draft_rename (draft = anim_draft_new (snapshot),
                     find_id (snapshot, &anim_sprite_kind, "orc"), "troll", NULL);
  assert_saves (draft, "[Facing E hero/walk]\nSprite=troll\n");
  anim_draft_rename (draft = anim_draft_new (snapshot),
                     find_id (snapshot, &anim_sprite_kind, "orc"), "troll", NULL);
  assert_saves (draft, "Sprite hero=troll\nSprite troll=hero\n");
  assert_saves (anim_draft_new (snapshot), hero);
}

static void
note_id (AnimReference *reference, const AnimKind *kind, gpointer ids)
{
  if (kind == &anim_animation_kind)
    g_array_append_val (ids, reference->id);
}

static GArray *
list_references (const AnimRecord *record)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (AnimId));

  anim_record_foreach_reference (record, note_id, ids);
  return ids;
}

/* Each reference of @before leads to the same record in @after, or to none if that has gone, and
 * so it does when the file is read again. */
static void
assert_references_stay (const AnimSnapshot *before, const AnimSnapshot *after)
{
  g_autofree char *text = project_text_format (after);
  g_autoptr (AnimSnapshot) reread = project_text_parse (text);
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (after, &anim_animation_kind, record)) != NULL)
    {
      const AnimRecord *old = anim_snapshot_get (before, NULL, record->id);
      g_autoptr (GArray) was = list_references (old != NULL ? old : record);
      g_autoptr (GArray) now = list_references (record);
      g_autoptr (GArray) read = list_references (find (reread, record->kind, record->name));

      g_assert_cmpuint (read->len, ==, now->len);
      for (guint i = 0; i < now->len; i++)
        {
          AnimId id = g_array_index (was, AnimId, i);
          const AnimRecord *target =
              anim_snapshot_get (after, NULL, g_array_index (now, AnimId, i));
          const AnimRecord *again =
              anim_snapshot_get (reread, NULL, g_array_index (read, AnimId, i));

          if (id != 0)
            g_assert_true (target == anim_snapshot_get (after, NULL, id));
          g_assert_cmpstr (again ? again->name : NULL, ==, target ? target->name : NULL);
        }
    }
}

static void
test_hiding (void)
{
  static const char *const names[] = { "a",   "b",     "c",     "/a",   "h/a", "h/b", "h/c",
                                       "k/a", "h/h/a", "h/k/a", "h//a", "k/b", "//a" };
  static const char text[] =
      START "[Character h]\n[Animation h/a]\nNext=b\nCancel c=0:b\n[Animation b]\nNext=h/a\n"
            "[Animation c]\nNext=b\n[Animation k/a]\nMirror=c\n"
            "[Animation h/d]\nNextOneOf=1:a;1:k/a;1:/c;\nAttach p=b\n";
  g_autoptr (AnimSnapshot) start = project_text_parse (text);
  AnimDraft *added = anim_draft_new (start);

  anim_draft_add (added, anim_record_new (&anim_animation_kind, "h/b"));
  assert_saves (added, "Next=/b\nCancel c=0:/b\n");

  for (int history = 0; history < 100; history++)
    {
      g_autoptr (AnimSnapshot) snapshot = anim_snapshot_ref (start);

      for (int step = 0; step < 8; step++)
        {
          g_autoptr (AnimSnapshot) before = snapshot;
          g_autoptr (AnimDraft) draft = anim_draft_new (before);
          const char *name = names[g_test_rand_int_range (0, G_N_ELEMENTS (names))];
          const AnimRecord *record =
              anim_snapshot_get (before, NULL, g_test_rand_int_range (4, 12));
          int choice = g_test_rand_int_range (0, 6);

          if (choice == 0 && anim_snapshot_find (before, &anim_animation_kind, name) == NULL)
            anim_draft_add (draft, anim_record_new (&anim_animation_kind, name));
          else if (choice == 1 && anim_snapshot_find (before, &anim_character_kind, "k") == NULL)
            anim_draft_add (draft, anim_record_new (&anim_character_kind, "k"));
          else if (choice == 2 && record != NULL)
            anim_draft_remove (draft, record->id);
          else if (record != NULL && record->kind == &anim_animation_kind)
            anim_draft_rename (draft, record->id, name, NULL);
          snapshot = anim_draft_finish (draft);
          assert_references_stay (before, snapshot);
        }
    }
}

static void
test_deleting_a_slashed_name (void)
{
  g_autoptr (AnimSnapshot) before = project_text_parse (
      START "[Animation a]\n[Animation /a]\n[Animation //a]\n[Animation b]\nNext=/a\n");
  g_autoptr (AnimDraft) draft = anim_draft_new (before);
  g_autoptr (AnimSnapshot) after = NULL;

  anim_draft_remove (draft, find_id (before, &anim_animation_kind, "/a"));
  after = anim_draft_finish (draft);
  assert_references_stay (before, after);
}

/* Such a facing is a problem, and is shown only where it is edited. */
static void
test_facing_of_own_bearing (void)
{
  g_autoptr (AnimSnapshot) snapshot = project_text_parse (
      START "[Animation a]\nSprite=hero\nFacing=E\nFrames=1;\n[Facing E a]\nFrames=2;\n");
  const AnimAnimation *animation = find (snapshot, &anim_animation_kind, "a");
  const AnimFacing *facing = anim_record_get_facing (&animation->record, 0);
  g_autoptr (AnimCompiled) faced = anim_compile_view (
      snapshot, animation, &(AnimView){ facing->bearing, facing }, ANIM_ENTRANCE_CREATED);
  g_autoptr (AnimCompiled) own =
      anim_compile_view (snapshot, animation, NULL, ANIM_ENTRANCE_CREATED);

  g_assert_cmpint (anim_definition_frame (&faced->info.definition, 0), ==, 2);
  g_assert_cmpint (anim_definition_frame (&own->info.definition, 0), ==, 1);
}

static void
test_mirrored_without_facing (void)
{
  g_autoptr (AnimSnapshot) snapshot = project_text_parse (
      START
      "[Character h]\nMirrored=true\n[Animation h/a]\nSprite=hero\n[Animation h/b]\nSprite=hero\n");
  g_autoptr (GPtrArray) problems = anim_check_snapshot (snapshot);

  g_assert_cmpuint (problems->len, ==, 1);
  g_assert_cmpuint (((AnimDiagnostic *) problems->pdata[0])->record, ==,
                    find_id (snapshot, &anim_character_kind, "h"));
}

static void
test_cels (void)
{
  g_autoptr (AnimSnapshot) snapshot = project_text_parse (hero);
  AnimId id = find_id (snapshot, &anim_animation_kind, "hero/walk");
  AnimDraft *draft;

  anim_cels_delete (draft = anim_draft_new (snapshot), id, (gboolean[]){ TRUE, FALSE, FALSE });
  assert_saves (draft, "Frames=5;6;\nX-Own=1\n\n[Facing E hero/walk]\nSprite=orc\nFrames=9;10;\n"
                       "Box hurt=0:5,5,1x1;\n");
  anim_cels_move (draft = anim_draft_new (snapshot), id, (gboolean[]){ FALSE, FALSE, TRUE }, 0);
  assert_saves (draft, "Frames=6;4;5;\n");
  anim_cels_insert (draft = anim_draft_new (snapshot), id, 3, (int[]){ 3 }, 1);
  assert_saves (draft, "Frames=8;9;10;11;\n");
}

static void
test_turning (void)
{
  static const struct
  {
    double x, y;
    int frame;
    gboolean flipped;
  } turns[] = {
    { 0, 0, 1, FALSE }, { 5, 1, 9, FALSE },     { 1, -1, 9, FALSE },
    { 0, 0, 9, FALSE }, { 0, -1e-9, 5, FALSE }, { 1, -1, 5, FALSE },
    { -1, 0, 9, TRUE }, { -2, 2, 9, TRUE },     { 1, 1, 1, FALSE },
  };
  g_autoptr (AnimSnapshot) snapshot = project_text_parse (hero);
  g_autoptr (AnimPlaythrough) playthrough = play (snapshot, "hero/walk");

  for (int i = 0; i < (int) G_N_ELEMENTS (turns); i++)
    anim_playthrough_face (playthrough, CEL + i, turns[i].x, turns[i].y);
  for (int i = 0; i < (int) G_N_ELEMENTS (turns); i++)
    {
      AnimPlayer player = anim_playthrough_seek (playthrough, CEL + i, 0);

      g_assert_cmpint (player.cel, ==, 1);
      g_assert_cmpint (player.frame, ==, turns[i].frame);
      g_assert_cmpint (player.flip_x, ==, turns[i].flipped);
      g_assert_cmpfloat (anim_player_box (&player, "hurt")->height, ==, player.frame == 9 ? 1 : 4);
      g_assert_cmpfloat (player.pivot.y, ==, 46);
    }

  /* The idle has only east and west, which are as near to north and to each other. */
  anim_playthrough_face (playthrough, 2 * CEL, 0, -1);
  g_assert_cmpfloat (anim_playthrough_seek (playthrough, 3 * CEL, 0).facing.degrees, ==, 90);
  anim_playthrough_face (playthrough, 2 * CEL, -0.1, -1);
  g_assert_true (anim_playthrough_seek (playthrough, 99 * CEL, 0).flip_x);
  g_assert_cmpint (anim_playthrough_seek (playthrough, 0, 0).frame, ==, 0);
}

static void
assert_parts (const AnimPlaythrough *playthrough, AnimTime time, const char *sprites)
{
  AnimPlayer player = anim_playthrough_seek (playthrough, time, 0);
  g_autoptr (GString) text = g_string_new (NULL);
  AnimPart parts[ANIM_MAX_PARTS];

  for (int i = 0; i < anim_player_parts (&player, parts); i++)
    g_string_append_printf (text, "%s%s;", parts[i].swap != NULL ? "*" : "",
                            anim_part_get_sprite (&parts[i])->record.name);
  g_assert_cmpstr (text->str, ==, sprites);
}

static void
test_skins (void)
{
  g_autoptr (AnimSnapshot) snapshot = project_text_parse (hero);
  g_autoptr (AnimPlaythrough) playthrough = play (snapshot, "hero/walk");
  AnimPlayer player;

  anim_playthrough_wear (playthrough, 1, find (snapshot, &anim_skin_kind, "hero/hat"));
  anim_playthrough_wear (playthrough, 2, find (snapshot, &anim_skin_kind, "hero/orc"));
  anim_playthrough_wear (playthrough, 3, find (snapshot, &anim_skin_kind, "cape"));
  anim_playthrough_face (playthrough, 4, 1, 0);
  anim_playthrough_take_off (playthrough, 5, find (snapshot, &anim_skin_kind, "cape"));

  assert_parts (playthrough, 0, "hero;");
  assert_parts (playthrough, 1, "hero;*orc;");
  assert_parts (playthrough, 2, "*orc;*orc;");
  assert_parts (playthrough, 3, "*orc;*orc;*orc;");
  assert_parts (playthrough, 4, "*hero;orc;");
  assert_parts (playthrough, 5, "orc;");
  assert_parts (playthrough, 99 * CEL, "*orc;*orc;");

  player = anim_playthrough_seek (playthrough, 0, 0);
  g_assert_cmpint (anim_player_find_skin (&player, "orc"), ==, 1);
  g_assert_cmpint (anim_player_find_skin (&player, "cape"), ==, 2);
  g_assert_cmpint (anim_player_find_animation (&player, "idle"), ==, 1);
  g_assert_false (anim_player_wear (&player, anim_player_find_skin (&player, "elf")));
}

static void
test_problems (void)
{
  static const char *const cases[][2] = {
    { "[Facing N a]\nFrames=1;\n", "facing-length" },
    { "[Facing N a]\nSprite=elf\n", "sprite-unknown" },
    { "[Facing W a]\nMirror=E\n", "mirror-unknown" },
    { "[Facing W a]\nMirror=W\n", "mirror-unknown" },
    { "[Facing S a]\nFrames=1;2;\n", "facing-twice" },
    { "[Facing up a]\nFrames=1;2;\n", "facing-stray" },
    { "[Facing N b]\nFrames=1;2;\n", "facing-stray" },
    { "[Facing N a]\n\n[Facing 0 a]\n", "facing-stray" },
    { "[Facing N a]\n\n[Facing N a]\nFrames=4;5;\n", "facing-stray" },
    { "[Skin s]\nSprite hero=elf\n", "sprite-unknown" },
    { "[Skin s]\nLayer=1\n", "skin-empty" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (
          START "[Animation a]\nSprite=hero\nFrames=0;1;\nFacing=S\n\n", cases[i][0], NULL);
      g_autoptr (AnimSnapshot) snapshot = project_text_parse (text);
      g_autoptr (GPtrArray) problems = anim_check_snapshot (snapshot);
      g_autoptr (AnimPlaythrough) playthrough = play (snapshot, "a");

      g_assert_cmpuint (problems->len, ==, 1);
      g_assert_cmpstr (((AnimDiagnostic *) problems->pdata[0])->code, ==, cases[i][1]);
      anim_playthrough_face (playthrough, 0, -0.1, -1);
      g_assert_cmpint (anim_playthrough_seek (playthrough, CEL, 0).frame, ==, 1);
      assert_saves (anim_draft_new (snapshot), text);
    }
}

static void
test_recolor (void)
{
  g_autoptr (AnimSnapshot) snapshot = project_text_parse (START);
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);
  g_autoptr (AnimSnapshot) result = NULL;
  g_autoptr (AnimImage) image = drawing_to_image ("rgbh.");
  g_autoptr (AnimArt) art = anim_art_new ();
  AnimSprite *sprite = anim_draft_edit (draft, find_id (snapshot, &anim_sprite_kind, "orc"));
  const guint8 expected[] = { 0, 255, 0, 255, 1, 2, 3, 255, 0, 0, 255, 255, 0, 255, 0, 128 };

  anim_art_add_image (art, image);
  anim_sprite_set_source (sprite, art, NULL);
  g_assert_false (anim_record_set (&sprite->record, "Recolour", "#ff0000", NULL));
  anim_record_set (&sprite->record, "Recolour", "#FF0000:#00ff00; #00ff00:#010203", NULL);
  result = anim_draft_finish (draft);

  g_assert_cmpmem (anim_art_get_frame (sprite->art, 0)->image->pixels, 16, expected, 16);
  g_assert_cmpmem (image->pixels, 4, drawing_get_color ('r'), 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/characters/text", test_text);
  g_test_add_func ("/characters/names", test_names);
  g_test_add_func ("/characters/hiding", test_hiding);
  g_test_add_func ("/characters/facing-of-own-bearing", test_facing_of_own_bearing);
  g_test_add_func ("/characters/deleting-a-slashed-name", test_deleting_a_slashed_name);
  g_test_add_func ("/characters/mirrored-without-facing", test_mirrored_without_facing);
  g_test_add_func ("/characters/cels", test_cels);
  g_test_add_func ("/characters/turning", test_turning);
  g_test_add_func ("/characters/skins", test_skins);
  g_test_add_func ("/characters/problems", test_problems);
  g_test_add_func ("/characters/recolor", test_recolor);
  return g_test_run ();
}
