/* Sharing a picture of the stage, in the real window. */

#include "io/anim-disk.h"
#include "support/mods.h"
#include "support/pictured.h"
#include "support/sessions.h"
#include "ui/share/anim-share-dialog.h"
#include "ui/support/editor.h"

static GtkWidget *
open_dialog (Editor *editor)
{
  editor_press (editor, "ctrl+shift+c");
  editor_wait (ANIM_IS_SHARE_DIALOG (editor_find_active_window ()));
  return GTK_WIDGET (editor_find_active_window ());
}

static AnimImport *
read_picture (const char *path)
{
  return imported (g_bytes_unref_to_array (anim_disk_read (path, NULL)));
}

static gboolean
has_color (const AnimImport *read, int index, char letter)
{
  const AnimFrame *frame = anim_art_get_frame (read->art, index);
  AnimRect area = frame->area;

  for (int i = 0; i < area.width * area.height; i++)
    if (memcmp (anim_image_pixel (frame->image, area.x + i % area.width, area.y + i / area.width),
                drawing_get_color (letter), 4) == 0)
      return TRUE;
  return FALSE;
}

static Editor *
open_project (Scratch *scratch)
{
  scratch_write_sheet (scratch, "s.png", 3);
  return editor_new (scratch_write (scratch, "p.animproj",
                                    "[Project]\nVersion=2\n[Sprite s]\nFile=s.png\nGrid=8x8\n"
                                    "[Animation pop]\nSprite=s\nFps=10\nMode=oneshot\n",
                                    -1));
}

static void
test_copy (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_project (scratch);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (editor->window));
  g_auto (GValue) file = G_VALUE_INIT;
  g_autoptr (AnimImport) read = NULL;
  const char *path;

  gtk_window_close (GTK_WINDOW (open_dialog (editor)));
  editor_wait (editor_find_active_window () == GTK_WINDOW (editor->window));

  /* It may not be ready yet. */
  gtk_widget_activate_default (open_dialog (editor));
  editor_wait (
      gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "image/gif"));
  g_assert_true (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard),
                                                        "text/uri-list"));
  g_assert_false (
      gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "image/png"));

  gdk_content_provider_get_value (gdk_clipboard_get_content (clipboard),
                                  g_value_init (&file, G_TYPE_FILE), NULL);
  path = g_file_peek_path (g_value_get_object (&file));
  g_assert_true (g_str_has_suffix (path, "/pop.gif"));
  read = read_picture (path);
  pictured_assert_delays (read, "100 100 600");
  g_assert_false (anim_project_is_dirty (editor->project));
  gdk_clipboard_set_content (clipboard, NULL);
}

/* Or a GIF would be saved under the name that was chosen for a WebP. */
static void
test_change_while_waiting (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (Editor) editor = open_project (scratch);
  const char *path = scratch_path (scratch, "pop.webp");
  GtkWidget *dialog = open_dialog (editor);
  AdwComboRow *format =
      ADW_COMBO_ROW (gtk_widget_get_template_child (dialog, ANIM_TYPE_SHARE_DIALOG, "format"));

  adw_combo_row_set_selected (format, 1);
  gtk_widget_activate_action (dialog, "share.save-to", "s", path);
  adw_combo_row_set_selected (format, 0);
  editor_wait (anim_jobs_is_idle (anim_session_get_jobs (editor->session)));
  g_assert_false (anim_disk_exists (path));
  gtk_window_close (GTK_WINDOW (dialog));
}

/* A frame of the fan lasts a tick, at 15 a second, and it has three. */
static void
test_building (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = scratch_path (scratch, "hut.gif");
  g_autoptr (Editor) editor = NULL;
  g_autoptr (AnimImport) read = NULL;

  mod_write (scratch, "hut.shp", shp_new_plain (6, "rr/rr"));
  mod_write (scratch, "fan.shp",
             shp_new (2, 2, (ShpFrame[]){ { "gg/gg" }, { "bb/bb" }, { "ww/ww" }, { 0 } }));
  mod_write (scratch, "unittem.pal", pal_new_jasc ());
  editor =
      editor_new (scratch_write (scratch, "art.ini",
                                 "[HUT]\r\nFoundation=1x1\r\nActiveAnim=FAN\r\nActiveAnimX=9\r\n"
                                 "[FAN]\r\nLoopEnd=3\r\nLoopCount=-1\r\n",
                                 -1));
  anim_session_select (editor->session, sessions_find (editor->session, "HUT"));
  editor_settle (editor);

  gtk_widget_activate_action (open_dialog (editor), "share.save-to", "s", path);
  editor_wait (anim_disk_exists (path));
  editor_settle (editor);
  read = read_picture (path);
  pictured_assert_delays (read, "70 60 70");
  for (int i = 0; i < 3; i++)
    g_assert_true (has_color (read, i, 'r') && has_color (read, i, "gbw"[i]));
}

int
main (int argc, char **argv)
{
  editor_init (&argc, &argv);
  g_test_add_func ("/share/copy", test_copy);
  g_test_add_func ("/share/change-while-waiting", test_change_while_waiting);
  g_test_add_func ("/share/building", test_building);
  return g_test_run ();
}
