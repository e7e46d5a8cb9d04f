/* Animations from the lines of a sheet, and which frames they use. */

#include <string.h>

#include "document/characters/anim-frame-uses.h"
#include "document/characters/anim-lines.h"
#include "document/characters/anim-views.h"
#include "support/project-text.h"

#define START "[Project]\nVersion=2\n\n[Sprite hero]\nFile=hero.png\nHashes=0;0;0;0;0;0;0;0;0;0;\n"

/* Each digit of @text is a frame, and a slash ends a line. @bearings may be NULL. */
static gboolean
add (AnimSnapshot **snapshot, const char *name, const char *text, const char *bearings)
{
  g_autoptr (AnimSnapshot) before = *snapshot;
  g_autoptr (AnimDraft) draft = anim_draft_new (before);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_auto (GStrv) parts = g_strsplit (text, "/", -1);
  g_autoptr (GError) error = NULL;
  AnimId id;

  for (guint i = 0; parts[i] != NULL; i++)
    {
      g_ptr_array_add (lines, g_array_new (FALSE, FALSE, sizeof (int)));
      for (const char *digit = parts[i]; *digit != '\0'; digit++)
        g_array_append_vals (lines->pdata[i], &(int){ *digit - '0' }, 1);
    }
  id = anim_lines_add_animation (
      draft, anim_snapshot_next (before, &anim_sprite_kind, NULL), name, lines,
      bearings ? anim_facing_order_find (lines->len, bearings) : NULL, &error);
  *snapshot = anim_draft_finish (draft);
  g_assert_true ((id == 0) == (error != NULL));
  g_assert_true ((id == 0) == anim_snapshot_equal (before, *snapshot));
  return id != 0;
}

static void
assert_has (const AnimSnapshot *snapshot, const char *wanted)
{
  g_autofree char *text = project_text_format (snapshot);

  if (strstr (text, wanted) == NULL)
    g_error ("There is no\n%s\nin\n%s", wanted, text);
}

static void
test_history (void)
{
  g_autoptr (AnimSnapshot) snapshot = project_text_parse (START);
  g_autoptr (AnimDraft) draft = NULL;

  g_assert_true (add (&snapshot, "spark", "01/2", NULL));
  assert_has (snapshot, "[Animation spark]\nSprite=hero\nFrames=0;1;2;\n");
  g_assert_cmpuint (anim_snapshot_count (snapshot, &anim_character_kind), ==, 0);

  g_assert_false (add (&snapshot, "", "0/1", "E W"));
  g_assert_false (add (&snapshot, "walk", "/", "E W"));
  g_assert_true (add (&snapshot, "walk", "01/23/45/6", "N W S E"));
  assert_has (snapshot, "[Character hero]\n");
  assert_has (snapshot, "[Animation hero/walk]\nSprite=hero\nFrames=4;5;\nFacing=S\n\n"
                        "[Facing N hero/walk]\nFrames=0;1;\n\n[Facing W hero/walk]\nFrames=2;3;\n\n"
                        "[Facing E hero/walk]\nFrames=6;6;\n");
  g_assert_false (add (&snapshot, "walk", "0", NULL));

  draft = anim_draft_new (snapshot);
  anim_draft_rename (
      draft, ((const AnimRecord *) anim_snapshot_next (snapshot, &anim_character_kind, NULL))->id,
      "knight", NULL);
  anim_snapshot_unref (snapshot);
  snapshot = anim_draft_finish (draft);

  g_assert_true (add (&snapshot, "die", "9", NULL));
  g_assert_true (add (&snapshot, "jab", "/7/8", "S E N"));
  assert_has (snapshot, "[Animation knight/die]\nSprite=hero\nFrames=9;\n");
  assert_has (snapshot,
              "[Animation knight/jab]\nSprite=hero\nFrames=7;\nFacing=E\nMirrored=true\n\n"
              "[Facing N knight/jab]\nFrames=8;\n");
  g_assert_cmpuint (anim_snapshot_count (snapshot, &anim_character_kind), ==, 1);
}

/* Every order has different facings, which with its mirror go evenly round the compass. */
static void
test_orders (void)
{
  static const guint ways[] = { [2] = 2, [3] = 4, [4] = 4, [5] = 8, [8] = 8 };

  for (guint count = 2; count < G_N_ELEMENTS (ways); count++)
    for (const AnimFacingOrder *order = NULL; (order = anim_facing_order_next (count, order));)
      {
        g_autoptr (AnimSnapshot) snapshot = project_text_parse (START);
        g_autofree char *text = g_strndup ("0/1/2/3/4/5/6/7", 2 * count - 1);
        g_autoptr (GArray) views = NULL;

        add (&snapshot, "a", text, order->bearings);
        views = anim_animation_list_views (
            anim_snapshot_next (snapshot, &anim_animation_kind, NULL), snapshot);
        g_assert_cmpuint (views->len, ==, ways[count]);
        for (guint i = 0; i < views->len; i++)
          g_assert_cmpint (
              anim_views_find (views, anim_bearing_from_degrees (90 + 360.0 * i / views->len)), >=,
              0);
      }

  g_assert_cmpstr (anim_facing_order_guess (4, FALSE)->bearings, ==, "N W S E");
  g_assert_cmpstr (anim_facing_order_guess (4, TRUE)->bearings, ==, "S N W E");
  g_assert_null (anim_facing_order_guess (1, FALSE));
  g_assert_null (anim_facing_order_find (3, "N W S E"));
}

static void
test_uses (void)
{
  g_autoptr (AnimSnapshot) snapshot = project_text_parse (
      START "[Sprite other]\nFile=other.png\nHashes=0;0;\n[Sprite spare]\nFile=s.png\nHashes=0;\n"
            "[Animation a]\nSprite=hero\nFrames=0;99;\n[Facing N a]\nFrames=1;2;\n"
            "[Facing E a]\nSprite=other\nFrames=3;3;\n"
            "[Animation b]\nSprite=other\nFrames=0;1;\n[Facing N b]\nSprite=hero\nFrames=2;6;\n"
            "[Animation c]\nSprite=hero\nFrames=4;\nShadow=true\n");
  g_autofree AnimFrameUse *uses = anim_sprite_list_frame_uses (
      anim_snapshot_find (snapshot, &anim_sprite_kind, "hero"), snapshot,
      anim_snapshot_find (snapshot, &anim_animation_kind, "a"));
  char marks[11] = "";

  for (int i = 0; i < 10; i++)
    marks[i] = ".uC"[uses[i]];
  g_assert_cmpstr (marks, ==, "CCC.u.u..u");
  g_assert_null (anim_sprite_list_frame_uses (
      anim_snapshot_find (snapshot, &anim_sprite_kind, "spare"), snapshot, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lines/history", test_history);
  g_test_add_func ("/lines/orders", test_orders);
  g_test_add_func ("/lines/uses", test_uses);
  return g_test_run ();
}
