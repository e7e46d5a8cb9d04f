#include "support/art-story.h"

#include "model/anim-files.h"
#include "model/art/anim-art-jobs.h"
#include "support/lettered.h"
#include "support/run-cli.h"
#include "support/sessions.h"

#define PROJECT "p.animproj"

static void
set_up (ArtStory *story, gconstpointer in_window)
{
  *story = (ArtStory){ scratch_new (), GPOINTER_TO_INT (in_window) };
}

static void
tear_down (ArtStory *story, gconstpointer in_window)
{
  g_clear_object (&story->session);
  scratch_free (story->scratch);
}

void
art_story_add_test (const char *path, void (*test) (ArtStory *, gconstpointer))
{
  for (int in_window = FALSE; in_window <= TRUE; in_window++)
    {
      g_autofree char *name = g_strconcat (path, in_window ? "/window" : "/command-line", NULL);

      g_test_add (name, ArtStory, GINT_TO_POINTER (in_window), set_up, test, tear_down);
    }
}

void
art_story_write_sheet (Scratch *scratch, const char *letters)
{
  g_autoptr (AnimImage) sheet = lettered_sheet_new (letters);

  scratch_write_png (scratch, "hero.png", sheet);
}

void
art_story_write_atlas (Scratch *scratch, const char *letters, const char *tags)
{
  g_autoptr (GString) json = g_string_new ("{\"frames\": [");
  g_auto (GStrv) words = g_strsplit_set (tags, " :-", -1);

  for (int i = 0; letters[i] != '\0'; i++)
    g_string_append_printf (
        json, "%s{\"frame\": {\"x\": %d, \"y\": 0, \"w\": 8, \"h\": 8}, \"duration\": %d}",
        i > 0 ? "," : "", i * LETTERED_SIDE, g_ascii_isupper (letters[i]) ? 83 : 100);
  g_string_append (json, "], \"meta\": {\"image\": \"hero.png\", \"frameTags\": [");
  for (char **word = words; *word != NULL; word += 3)
    g_string_append_printf (json, "%s{\"name\": \"%s\", \"from\": %s, \"to\": %s}",
                            word > words ? "," : "", word[0], word[1], word[2]);
  g_string_append (json, "]}}");
  scratch_write (scratch, "hero.json", json->str, -1);
  art_story_write_sheet (scratch, letters);
}

const char *
art_story_read (ArtStory *story)
{
  return scratch_read (story->scratch, PROJECT);
}

static char *
dup_first_animation (ArtStory *story)
{
  const char *name = strstr (art_story_read (story), "[Animation ") + strlen ("[Animation ");

  return g_strndup (name, strcspn (name, "]"));
}

static void
save (ArtStory *story)
{
  sessions_wait (story->session);
  anim_files_save (story->session, scratch_path (story->scratch, PROJECT), NULL);
  sessions_wait (story->session);
  g_assert_false (anim_project_is_dirty (anim_session_get_project (story->session)));
}

void
art_story_set (ArtStory *story, const char *animation, const char *key, const char *text)
{
  g_autofree char *arguments = g_strdup_printf ("set " PROJECT " %s '%s=%s'", animation, key, text);

  if (story->in_window)
    {
      sessions_set (story->session, animation, key, text);
      save (story);
    }
  else
    story->said = run_cli (story->scratch, 0, arguments).err;
}

static void
save_unrelated_edit (ArtStory *story)
{
  g_autofree char *animation = dup_first_animation (story);

  art_story_set (story, animation, "Snap", "");
}

static void
open_and_save (ArtStory *story)
{
  g_clear_object (&story->session);
  if (story->in_window)
    {
      story->session = anim_session_new ();
      anim_files_open (story->session, scratch_path (story->scratch, PROJECT), FALSE);
      sessions_wait (story->session);
    }
  save_unrelated_edit (story);
}

void
art_story_check_out (ArtStory *story, const char *text)
{
  scratch_write (story->scratch, PROJECT, text, -1);
  open_and_save (story);
}

void
art_story_replace (ArtStory *story, const char *old, const char *replacement)
{
  g_autoptr (GString) text = g_string_new (art_story_read (story));

  g_assert_cmpuint (g_string_replace (text, old, replacement, 1), ==, 1);
  art_story_check_out (story, text->str);
}

void
art_story_start_sheet (ArtStory *story, const char *letters, const char *animations)
{
  g_autoptr (GString) text = g_string_new (animations);

  g_string_replace (text, "]\n", "]\nSprite=hero\n", 0);
  g_string_prepend (text, "[Project]\nVersion=2\n[Sprite hero]\nFile=hero.png\nGrid=8x8\n");
  art_story_write_sheet (story->scratch, letters);
  art_story_check_out (story, text->str);
}

void
art_story_start_atlas (ArtStory *story, const char *letters, const char *tags)
{
  art_story_write_atlas (story->scratch, letters, tags);
  run_cli (story->scratch, 0, "import hero.json --output " PROJECT);
  open_and_save (story);
}

static AnimId
find_sprite (ArtStory *story)
{
  const AnimRecord *sprite =
      anim_snapshot_next (anim_session_get_snapshot (story->session), &anim_sprite_kind, NULL);

  return sprite->id;
}

static void
reloaded (gpointer owner, AnimId sprite, GPtrArray *files, const GError *error)
{
  g_test_message ("Reloaded: %s", error != NULL ? error->message : "no error");
}

void
art_story_follow (ArtStory *story)
{
  if (story->in_window)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();

      anim_art_reload (story->session, find_sprite (story), cancellable, reloaded, story->session);
      sessions_wait (story->session);
    }
  save_unrelated_edit (story);
}

void
art_story_change_sheet (ArtStory *story, const char *letters)
{
  art_story_write_sheet (story->scratch, letters);
  art_story_follow (story);
}

void
art_story_change_atlas (ArtStory *story, const char *letters, const char *tags)
{
  art_story_write_atlas (story->scratch, letters, tags);
  art_story_follow (story);
}

void
art_story_set_grid (ArtStory *story, const char *grid)
{
  g_autoptr (GRegex) value = g_regex_new ("(?<=\nGrid=).*", 0, 0, NULL);
  g_autofree char *text =
      g_regex_replace_literal (value, art_story_read (story), -1, 0, grid, 0, NULL);

  if (story->in_window)
    {
      g_assert_true (anim_project_set_field (anim_session_get_project (story->session),
                                             find_sprite (story), ANIM_SPRITE_FIELD (GRID), NULL,
                                             grid, NULL));
      save (story);
    }
  else
    art_story_check_out (story, text);
}

const char *
art_story_get_keys (Scratch *scratch, const char *animation)
{
  g_autofree char *header = g_strdup_printf ("[Animation %s]\n", animation);
  const char *start = strstr (scratch_read (scratch, PROJECT), header);
  g_auto (GStrv) lines = NULL;
  const char *review = NULL;
  GString *keys;

  if (start == NULL)
    return NULL;

  lines = g_strsplit (start + strlen (header), "\n", -1);
  keys = g_string_new (NULL);
  for (char **line = lines; *line != NULL && **line != '['; line++)
    if (g_str_has_prefix (*line, "Review="))
      review = *line;
    else if (!g_regex_match_simple ("^(Sprite=|Drawings=|Moved=|Missing=|$)", *line, 0, 0))
      g_string_append_printf (keys, "%s%s", keys->len > 0 ? " " : "", *line);
  if (review != NULL)
    g_string_append_printf (keys, " %s", review);
  g_ptr_array_add (scratch->strings, g_string_free (keys, FALSE));
  return scratch->strings->pdata[scratch->strings->len - 1];
}
