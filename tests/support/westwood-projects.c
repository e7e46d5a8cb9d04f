#include "support/westwood-projects.h"

static void
add_image (AnimDraft *draft, AnimRecord *animation, int n_frames)
{
  AnimSprite *sprite = anim_record_new (&anim_sprite_kind, animation->name);
  g_autoptr (AnimArt) art = anim_art_new ();

  for (int i = 0; i < n_frames; i++)
    {
      g_autoptr (AnimImage) image = anim_image_new (1, 1, NULL);

      image->pixels[0] = (guint8) i;
      image->pixels[3] = 255;
      anim_art_add_image (art, image);
    }
  anim_record_set (&sprite->record, "File", "/game/art.png", NULL);
  anim_sprite_set_source (sprite, art, NULL);
  anim_draft_add (draft, sprite);
  anim_record_set_reference (animation, ANIM_ANIMATION_FIELD (SPRITE), animation->name);
}

AnimSnapshot *
westwood_project_new (const char *rules, const char *sections)
{
  g_autoptr (AnimSnapshot) empty = anim_snapshot_new ();
  g_autoptr (AnimDraft) draft = anim_draft_new (empty);
  g_auto (GStrv) list = g_strsplit (sections, ";", -1);
  AnimRecord *settings = anim_draft_edit (draft, ANIM_SETTINGS_ID);

  g_assert_true (anim_record_set (settings, "Rules", rules, NULL));
  for (char **section = list; *section != NULL; section++)
    {
      g_auto (GStrv) words = g_strsplit (g_strstrip (*section), " ", -1);
      AnimRecord *record = g_str_equal (words[0], "Project")
                               ? settings
                               : &anim_westwood_animation_new (words[0])->record;

      if (record != settings)
        anim_draft_add (draft, record);
      for (char **word = words + 1; *word != NULL; word++)
        {
          g_auto (GStrv) sides = g_strsplit (*word, "=", 2);

          if (g_str_equal (sides[0], "N"))
            add_image (draft, record, (int) g_ascii_strtoll (sides[1], NULL, 10));
          else
            g_assert_true (anim_record_set (record, sides[0], sides[1], NULL));
        }
    }
  return anim_draft_finish (draft);
}

const AnimAnimation *
westwood_project_find (const AnimSnapshot *snapshot, const char *name)
{
  return anim_snapshot_find (snapshot, &anim_animation_kind, name);
}

static void
maybe_append (GString *text, GRand *rand, int percent, const char *key, const char *choices)
{
  g_auto (GStrv) values = g_strsplit (choices, " ", -1);

  if (g_rand_int_range (rand, 0, 100) < percent)
    g_string_append_printf (text, " %s=%s", key,
                            values[g_rand_int_range (rand, 0, (int) g_strv_length (values))]);
}

AnimSnapshot *
westwood_project_new_random (GRand *rand)
{
  static const char small[] = "-2 -1 0 0 1 1 2 2 3 3 4 5 6 7 9 12";
  g_autoptr (GString) text = g_string_new (NULL);

  for (int name = 'A'; name <= 'C'; name++)
    {
      g_string_append_printf (text, "%c N=%d", name, g_rand_int_range (rand, 1, 12));
      maybe_append (text, rand, 50, "Start", small);
      maybe_append (text, rand, 50, "End", small);
      maybe_append (text, rand, 50, "LoopStart", small);
      maybe_append (text, rand, 50, "LoopEnd", small);
      maybe_append (text, rand, 60, "LoopCount", "-1 -1 0 1 2 2 3 4 20 254 255 256 258");
      maybe_append (text, rand, 30, "Rate", "900 450 300 200 -1 0 901");
      maybe_append (text, rand, 25, "Reverse", "yes");
      maybe_append (text, rand, 20, "PingPong", "yes");
      maybe_append (text, rand, 25, "Shadow", "yes");
      maybe_append (text, rand, 20, "RandomLoopDelay", "2,2 0,3 1,6 5,1");
      maybe_append (text, rand, 70, "Next", "A B C");
      g_string_append (text, name < 'C' ? ";" : "");
    }
  return westwood_project_new (g_rand_boolean (rand) ? "tiberian-sun" : "yuris-revenge", text->str);
}
