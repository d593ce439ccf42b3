# shellcheck shell=bash
# The synthesised effects, sourced by `make`. Each is a few add_* calls, then `mix_effect NAME LOUDNESS_DB`.
# Times are in seconds, gains in dB and frequencies in Hz; the frequency "a/b" sweeps from a to b.

# add_decaying_layer START DURATION ATTACK GAIN SYNTH_ARGUMENT...: decays by 100 dB over DURATION.
add_decaying_layer() {
  local start=$1 duration=$2 attack=$3 gain=$4
  shift 4
  sox -r 44100 -n "$(get_next_layer_path)" synth "$duration" "$@" \
    gain $((gain - 14)) fade h "$attack" fade l 0 -0 "$(evaluate_expression "$duration - 0.001")" pad "$start"
}

# add_tone START DURATION GAIN FREQUENCY
add_tone() { add_decaying_layer "$1" "$2" 0.004 "$3" sine "$4"; }

# add_noise_burst START DURATION GAIN MIN_FREQUENCY-MAX_FREQUENCY
add_noise_burst() {
  add_decaying_layer "$1" "$2" 0.002 $(($3 + 8)) pinknoise gain -3 highpass "${4%-*}" lowpass "${4#*-}"
}

# add_swell START ATTACK RELEASE GAIN SYNTH_ARGUMENT...: fades in over ATTACK, then out over RELEASE.
add_swell() {
  local start=$1 attack=$2 release=$3 gain=$4
  shift 4
  sox -r 44100 -n "$(get_next_layer_path)" synth "$(evaluate_expression "$attack + $release + 0.001")" "$@" \
    gain $((gain - 14)) fade q "$attack" fade h 0 -0 "$release" pad "$start"
}

# add_noise_swell START ATTACK RELEASE GAIN CENTRE_FREQUENCY
add_noise_swell() { add_swell "$1" "$2" "$3" $(($4 + 6)) pinknoise gain -6 bandpass "$5" 1.2q lowpass 3200 gain 10; }

# add_note START DURATION GAIN FREQUENCY PARTIAL...: a partial is "RATIO:GAIN", and lasts DURATION / sqrt(RATIO).
add_note() {
  local start=$1 duration=$2 gain=$3 frequency=$4 partial
  shift 4
  for partial in 1:0 "$@"; do
    add_tone "$start" "$(evaluate_expression "$duration / sqrt(${partial%:*})")" $((gain + ${partial#*:})) \
      "$(evaluate_expression "$frequency * ${partial%:*}")"
  done
}
add_wood_note() { add_note "$@" 4:-16; }
add_glass_note() { add_note "$@" 2:-12 3:-20; }
add_inharmonic_note() { add_note "$@" 2.4:-7 4.1:-15; }

c4=261.63 e4=329.63 g4=392 a4=440 c5=523.25 e5=659.26 g5=783.99 c6=1046.5

add_wood_note 0 0.12 0 $g5; mix_effect ui/focus -26
add_wood_note 0 0.2 -2 $c5; add_wood_note 0.055 0.35 0 $g5; mix_effect ui/select -20
add_wood_note 0 0.2 0 $c5; add_wood_note 0.055 0.3 -1 $g4; mix_effect ui/back -22
add_glass_note 0 0.2 0 220; add_glass_note 0.09 0.28 0 196; mix_effect ui/refuse -22
add_wood_note 0 0.25 0 $c5; add_noise_burst 0 0.04 -8 1000-3000; mix_effect ui/tick -21
add_glass_note 0 0.9 0 $c6; add_glass_note 0 0.9 -2 $c5; add_glass_note 0 0.8 -6 $g5; mix_effect ui/go -17
add_note 0 1.2 0 $c5 2:-5 4:-13 6:-24; mix_effect ui/star -18

add_noise_swell 0 0.015 0.085 0 750; add_tone 0 0.12 -10 240/180; mix_effect twenty48/slide -26
add_note 0 0.6 0 $c4 2:-5 4:-15; mix_effect twenty48/merge -20
add_swell 0 0.02 0.12 0 sine $c5/$c4; add_noise_swell 0 0.05 0.08 -8 900; mix_effect twenty48/undo -23

add_tone 0 0.14 0 $c5/$c6; mix_effect match3/pick -24
add_swell 0 0.015 0.085 0 sine $e4/$e5; add_noise_swell 0 0.03 0.07 -6 1200; mix_effect match3/swap -23
add_swell 0 0.01 0.08 0 sine $a4/$e4; add_swell 0.09 0.01 0.11 0 sine $e4/220; mix_effect match3/swap_back -23
add_note 0 0.55 0 $c5 2:-14 4:-15; mix_effect match3/match -18
add_tone 0 0.14 0 300/170; add_noise_burst 0 0.05 -8 400-1600; mix_effect match3/land -26
add_swell 0 0.02 0.26 -3 sine $g4/1568; add_noise_swell 0 0.02 0.16 0 1200; add_noise_swell 0.06 0.06 0.2 -2 2600
mix_effect match3/striped -18
add_tone 0 0.7 0 170/35; add_noise_burst 0 0.9 4 80-700; add_noise_burst 0 0.2 -2 500-2500; mix_effect match3/bomb -17
add_inharmonic_note 0 0.18 0 290; add_noise_burst 0 0.14 4 500-2800; add_inharmonic_note 0.06 0.12 -7 430
add_inharmonic_note 0.11 0.12 -11 360; mix_effect match3/crate -20
add_note 0 0.5 0 $g5 1.51:-5 2.76:-9; add_note 0.07 0.55 -4 $c6 1.51:-6 2.76:-12; add_noise_burst 0 0.05 -2 1000-4000
mix_effect match3/cage -21
add_tone 0 0.2 0 420/110; add_noise_burst 0 0.24 2 250-1200; add_tone 0.07 0.16 -5 200/620; mix_effect match3/mud -21
add_noise_burst 0 0.07 6 1200-4000; add_tone 0 0.14 -4 900/330; add_noise_swell 0.02 0.02 0.16 -6 2400
mix_effect match3/vine -21
add_noise_burst 0 0.07 6 1200-4000; add_noise_burst 0.045 0.09 6 1000-3500
add_swell 0.12 0.015 0.06 -9 sine 1568/2093; add_swell 0.22 0.015 0.08 -9 sine 1568/2349; mix_effect match3/egg -21
add_noise_swell 0 0.08 0.28 0 1100; add_tone 0 0.12 -9 420/760; add_tone 0.1 0.14 -8 520/980
add_tone 0.19 0.14 -11 640/1250; mix_effect match3/stream -25
add_tone 0 0.22 0 $g4/130; add_tone 0.08 0.2 -4 160/$e4; mix_effect match3/burrow -25
add_wood_note 0 0.16 0 $e5; add_swell 0.02 0.01 0.06 -8 sine $g5/$c6; mix_effect match3/cub_step -22
add_swell 0 0.015 0.12 -5 sine $g5/1318.5; add_glass_note 0.16 0.7 -2 $c5; add_glass_note 0.26 0.7 -2 $e5
add_glass_note 0.36 0.9 -1 $g5; add_glass_note 0.48 1.3 0 $c6; mix_effect match3/reunion -17
add_tone 0 0.08 -10 $c5; add_noise_swell 0 0.24 0.1 0 1500; add_tone 0.31 0.2 2 $c4/$g5; mix_effect match3/net -20
add_wood_note 0 0.2 0 $g4; add_wood_note 0.08 0.3 0 $c5; mix_effect match3/turn -24
add_glass_note 0 0.3 -3 $e5; add_glass_note 0.07 0.3 -2 $g5; add_glass_note 0.14 0.4 -1 $c6
add_glass_note 0.21 0.9 0 1318.5; mix_effect match3/reward -18

# add_call START ATTACK RELEASE FREQUENCY CUTOFF_FREQUENCY [SOX_EFFECT...]: a filtered sawtooth, for an animal's voice.
# FREQUENCY sweeps linearly, as "a:b": sox's falling exponential sweep breaks a sawtooth.
add_call() { add_swell "$1" "$2" "$3" 0 sawtooth "$4" gain -9 lowpass "$5" lowpass "$5" "${@:6}"; }

add_call 0 0.02 0.42 $g4:349 1500 tremolo 13 70; mix_effect match3/bleat -22
for start in 0 0.1 0.2; do add_swell $start 0.01 0.06 0 sine 1568/2349; done; mix_effect match3/chirp -24
add_call 0 0.01 0.13 131:165 900 tremolo 38 90; add_call 0.17 0.01 0.18 147:196 900 tremolo 38 90
mix_effect match3/croak -22
add_call 0 0.03 0.5 131:87 700 tremolo 24 60; mix_effect match3/growl -22
add_call 0 0.012 0.13 $e4:$c4 1600; add_call 0.17 0.012 0.16 $e4:$c4 1600; mix_effect match3/honk -22
add_swell 0 0.03 0.14 0 sine $a4/$g4; add_swell 0.22 0.05 0.3 0 sine $a4/$g4; mix_effect match3/hoot -22
add_swell 0 0.012 0.08 0 sine $g5/1319; add_swell 0.12 0.012 0.12 0 sine $c6/1568; mix_effect match3/squeak -24
add_call 0 0.015 0.12 $c4:$g4 2000; add_call 0.09 0.04 0.42 $g4:$c5 2200 tremolo 18 30; mix_effect match3/trumpet -21

add_swell 0 0.008 0.14 0 sine $c4/$e5; add_swell 0 0.008 0.09 -14 sine $c5/1318.5; mix_effect runner/jump -21
add_tone 0 0.18 0 210/90; add_noise_burst 0 0.1 2 250-1600; mix_effect runner/land -23
add_noise_swell 0 0.02 0.04 -5 1500; add_tone 0.04 0.25 0 170/330; add_noise_burst 0.04 0.28 5 200-1300
mix_effect runner/umbrella_open -21
add_noise_swell 0 0.015 0.08 0 1400; add_inharmonic_note 0.075 0.06 -6 700; mix_effect runner/umbrella_close -25
add_noise_swell 0 0.1 0.3 0 500; add_noise_swell 0.1 0.2 0.35 -2 1100; add_swell 0.03 0.25 0.3 -16 sine $c4/$g5
mix_effect runner/updraught -21
add_note 0 0.4 0 $c6 2:-14 3:-26; mix_effect runner/coin -22
add_glass_note 0 0.3 -4 $c5; add_glass_note 0.06 0.3 -3 $g5; add_glass_note 0.12 0.8 0 $c6; mix_effect runner/chain -18
add_wood_note 0 0.25 0 $a4; add_wood_note 0.08 0.25 -1 $e4; add_wood_note 0.16 0.4 -2 220
mix_effect runner/chain_lost -22
add_tone 0 0.45 0 180/50; add_noise_burst 0 0.5 5 150-1800; add_inharmonic_note 0.1 0.3 -9 620
add_inharmonic_note 0.21 0.3 -13 830
add_inharmonic_note 0.3 0.4 -17 540; mix_effect runner/crash -17
add_swell 0 0.02 0.75 0 sine $c6/$c4; add_swell 0 0.02 0.6 -20 sine 2093/587; mix_effect runner/fall -20
add_noise_burst 0 0.6 2 100-800; add_inharmonic_note 0 0.08 -6 520; add_noise_burst 0.06 0.12 0 600-2500
add_inharmonic_note 0.13 0.08 -9 410
add_noise_burst 0.19 0.12 -3 500-2200; add_inharmonic_note 0.27 0.08 -13 600; add_noise_burst 0.33 0.14 -8 500-2000
mix_effect runner/crumble -21
for index in 0 1 2 3 4 5; do
  add_noise_swell "$(evaluate_expression "$index * 0.07")" 0.012 0.045 $((-2 * index)) $((900 + 120 * index))
done
add_swell 0.05 0.01 0.05 -16 sine 2093/2637; add_swell 0.16 0.01 0.06 -18 sine 2637/1976; mix_effect runner/birds -22
for start in 0 0.13; do add_note $start 1.3 0 1568 1.006:-6 2.01:-14 2.7:-20; done; mix_effect runner/bell -20
add_tone 0 0.2 -2 150/70; add_swell 0.02 0.01 0.26 0 sine 131/$g4 tremolo 28 50; mix_effect runner/bounce -20
add_swell 0 0.01 0.2 0 sine $g4/$c6; add_noise_swell 0 0.03 0.14 -6 1800; mix_effect runner/boost -21
add_noise_burst 0 0.12 10 600-5000; add_tone 0 0.1 0 520/140; mix_effect runner/pop -19
add_swell 0 0.008 0.07 0 sine 700/1250; add_swell 0.08 0.02 0.3 -2 sine $c5/$c6 tremolo 18 40; mix_effect runner/balloon -22
add_inharmonic_note 0 0.25 0 $g5; add_swell 0.03 0.15 0.7 -12 sawtooth 190/420 lowpass 1800 tremolo 45 60
add_noise_swell 0.03 0.2 0.6 -10 2400; mix_effect runner/cable -21
add_inharmonic_note 0 0.3 0 $c5; add_swell 0 0.01 0.25 -6 sine 196/165 tremolo 22 80; mix_effect runner/cable_release -23
for start in 0 0.09 0.3 0.39; do add_inharmonic_note $start 0.14 0 175; add_noise_burst $start 0.07 0 700-3000; done
mix_effect runner/carriage -22
add_noise_burst 0 0.15 2 200-1500; add_noise_swell 0 0.03 0.5 2 3000; add_swell 0.02 0.08 0.3 -14 sine $g5/1568
mix_effect runner/steam -20
add_wood_note 0 0.16 -3 $g4; add_note 0.045 0.5 0 $c5 2:-6 3:-12 4:-18; mix_effect runner/trick -21
add_glass_note 0 0.25 0 $g5; add_glass_note 0.07 0.25 -2 $e5; add_glass_note 0.14 0.45 -4 $c5; mix_effect runner/expire -24
