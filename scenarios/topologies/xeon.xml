<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE topology SYSTEM "hwloc2.dtd">
<topology version="2.0">
  <object type="Machine" os_index="0" cpuset="0x0000ffff,0xffffffff" complete_cpuset="0x0000ffff,0xffffffff" allowed_cpuset="0x0000ffff,0xffffffff" nodeset="0x00000003" complete_nodeset="0x00000003" allowed_nodeset="0x00000003" gp_index="1">
    <info name="Backend" value="Synthetic"/>
    <info name="SyntheticDescription" value="package:2 [numa] l3:1(size=30MiB) l2:12(size=1MiB) l1d:1(size=32KiB) core:1 pu:2(indexes=0,24,2,26,4,28,6,30,8,32,10,34,12,36,14,38,16,40,18,42,20,44,22,46,1,25,3,27,5,29,7,31,9,33,11,35,13,37,15,39,17,41,19,43,21,45,23,47)"/>
    <info name="hwlocVersion" value="2.9.0"/>
    <info name="ProcessName" value="lstopo-no-graphics"/>
    <object type="Package" os_index="0" cpuset="0x00005555,0x55555555" complete_cpuset="0x00005555,0x55555555" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="63">
      <object type="NUMANode" os_index="0" cpuset="0x00005555,0x55555555" complete_cpuset="0x00005555,0x55555555" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="64">
        <page_type size="4096" count="0"/>
      </object>
      <object type="L3Cache" cpuset="0x00005555,0x55555555" complete_cpuset="0x00005555,0x55555555" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="62" cache_size="31457280" depth="3" cache_linesize="64" cache_associativity="0" cache_type="0">
        <object type="L2Cache" cpuset="0x01000001" complete_cpuset="0x01000001" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="6" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x01000001" complete_cpuset="0x01000001" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="5" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="0" cpuset="0x01000001" complete_cpuset="0x01000001" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="4">
              <object type="PU" os_index="0" cpuset="0x00000001" complete_cpuset="0x00000001" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="2"/>
              <object type="PU" os_index="24" cpuset="0x01000000" complete_cpuset="0x01000000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="3"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x04000004" complete_cpuset="0x04000004" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="11" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x04000004" complete_cpuset="0x04000004" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="10" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="1" cpuset="0x04000004" complete_cpuset="0x04000004" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="9">
              <object type="PU" os_index="2" cpuset="0x00000004" complete_cpuset="0x00000004" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="7"/>
              <object type="PU" os_index="26" cpuset="0x04000000" complete_cpuset="0x04000000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="8"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x10000010" complete_cpuset="0x10000010" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="16" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x10000010" complete_cpuset="0x10000010" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="15" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="2" cpuset="0x10000010" complete_cpuset="0x10000010" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="14">
              <object type="PU" os_index="4" cpuset="0x00000010" complete_cpuset="0x00000010" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="12"/>
              <object type="PU" os_index="28" cpuset="0x10000000" complete_cpuset="0x10000000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="13"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x40000040" complete_cpuset="0x40000040" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="21" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x40000040" complete_cpuset="0x40000040" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="20" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="3" cpuset="0x40000040" complete_cpuset="0x40000040" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="19">
              <object type="PU" os_index="6" cpuset="0x00000040" complete_cpuset="0x00000040" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="17"/>
              <object type="PU" os_index="30" cpuset="0x40000000" complete_cpuset="0x40000000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="18"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x00000001,0x00000100" complete_cpuset="0x00000001,0x00000100" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="26" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00000001,0x00000100" complete_cpuset="0x00000001,0x00000100" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="25" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="4" cpuset="0x00000001,0x00000100" complete_cpuset="0x00000001,0x00000100" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="24">
              <object type="PU" os_index="8" cpuset="0x00000100" complete_cpuset="0x00000100" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="22"/>
              <object type="PU" os_index="32" cpuset="0x00000001,0x0" complete_cpuset="0x00000001,0x0" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="23"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x00000004,0x00000400" complete_cpuset="0x00000004,0x00000400" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="31" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00000004,0x00000400" complete_cpuset="0x00000004,0x00000400" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="30" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="5" cpuset="0x00000004,0x00000400" complete_cpuset="0x00000004,0x00000400" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="29">
              <object type="PU" os_index="10" cpuset="0x00000400" complete_cpuset="0x00000400" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="27"/>
              <object type="PU" os_index="34" cpuset="0x00000004,0x0" complete_cpuset="0x00000004,0x0" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="28"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x00000010,0x00001000" complete_cpuset="0x00000010,0x00001000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="36" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00000010,0x00001000" complete_cpuset="0x00000010,0x00001000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="35" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="6" cpuset="0x00000010,0x00001000" complete_cpuset="0x00000010,0x00001000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="34">
              <object type="PU" os_index="12" cpuset="0x00001000" complete_cpuset="0x00001000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="32"/>
              <object type="PU" os_index="36" cpuset="0x00000010,0x0" complete_cpuset="0x00000010,0x0" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="33"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x00000040,0x00004000" complete_cpuset="0x00000040,0x00004000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="41" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00000040,0x00004000" complete_cpuset="0x00000040,0x00004000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="40" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="7" cpuset="0x00000040,0x00004000" complete_cpuset="0x00000040,0x00004000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="39">
              <object type="PU" os_index="14" cpuset="0x00004000" complete_cpuset="0x00004000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="37"/>
              <object type="PU" os_index="38" cpuset="0x00000040,0x0" complete_cpuset="0x00000040,0x0" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="38"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x00000100,0x00010000" complete_cpuset="0x00000100,0x00010000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="46" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00000100,0x00010000" complete_cpuset="0x00000100,0x00010000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="45" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="8" cpuset="0x00000100,0x00010000" complete_cpuset="0x00000100,0x00010000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="44">
              <object type="PU" os_index="16" cpuset="0x00010000" complete_cpuset="0x00010000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="42"/>
              <object type="PU" os_index="40" cpuset="0x00000100,0x0" complete_cpuset="0x00000100,0x0" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="43"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x00000400,0x00040000" complete_cpuset="0x00000400,0x00040000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="51" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00000400,0x00040000" complete_cpuset="0x00000400,0x00040000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="50" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="9" cpuset="0x00000400,0x00040000" complete_cpuset="0x00000400,0x00040000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="49">
              <object type="PU" os_index="18" cpuset="0x00040000" complete_cpuset="0x00040000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="47"/>
              <object type="PU" os_index="42" cpuset="0x00000400,0x0" complete_cpuset="0x00000400,0x0" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="48"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x00001000,0x00100000" complete_cpuset="0x00001000,0x00100000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="56" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00001000,0x00100000" complete_cpuset="0x00001000,0x00100000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="55" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="10" cpuset="0x00001000,0x00100000" complete_cpuset="0x00001000,0x00100000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="54">
              <object type="PU" os_index="20" cpuset="0x00100000" complete_cpuset="0x00100000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="52"/>
              <object type="PU" os_index="44" cpuset="0x00001000,0x0" complete_cpuset="0x00001000,0x0" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="53"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x00004000,0x00400000" complete_cpuset="0x00004000,0x00400000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="61" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00004000,0x00400000" complete_cpuset="0x00004000,0x00400000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="60" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="11" cpuset="0x00004000,0x00400000" complete_cpuset="0x00004000,0x00400000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="59">
              <object type="PU" os_index="22" cpuset="0x00400000" complete_cpuset="0x00400000" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="57"/>
              <object type="PU" os_index="46" cpuset="0x00004000,0x0" complete_cpuset="0x00004000,0x0" nodeset="0x00000001" complete_nodeset="0x00000001" gp_index="58"/>
            </object>
          </object>
        </object>
      </object>
    </object>
    <object type="Package" os_index="1" cpuset="0x0000aaaa,0xaaaaaaaa" complete_cpuset="0x0000aaaa,0xaaaaaaaa" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="126">
      <object type="NUMANode" os_index="1" cpuset="0x0000aaaa,0xaaaaaaaa" complete_cpuset="0x0000aaaa,0xaaaaaaaa" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="127">
        <page_type size="4096" count="0"/>
      </object>
      <object type="L3Cache" cpuset="0x0000aaaa,0xaaaaaaaa" complete_cpuset="0x0000aaaa,0xaaaaaaaa" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="125" cache_size="31457280" depth="3" cache_linesize="64" cache_associativity="0" cache_type="0">
        <object type="L2Cache" cpuset="0x02000002" complete_cpuset="0x02000002" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="69" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x02000002" complete_cpuset="0x02000002" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="68" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="12" cpuset="0x02000002" complete_cpuset="0x02000002" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="67">
              <object type="PU" os_index="1" cpuset="0x00000002" complete_cpuset="0x00000002" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="65"/>
              <object type="PU" os_index="25" cpuset="0x02000000" complete_cpuset="0x02000000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="66"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x08000008" complete_cpuset="0x08000008" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="74" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x08000008" complete_cpuset="0x08000008" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="73" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="13" cpuset="0x08000008" complete_cpuset="0x08000008" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="72">
              <object type="PU" os_index="3" cpuset="0x00000008" complete_cpuset="0x00000008" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="70"/>
              <object type="PU" os_index="27" cpuset="0x08000000" complete_cpuset="0x08000000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="71"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x20000020" complete_cpuset="0x20000020" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="79" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x20000020" complete_cpuset="0x20000020" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="78" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="14" cpuset="0x20000020" complete_cpuset="0x20000020" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="77">
              <object type="PU" os_index="5" cpuset="0x00000020" complete_cpuset="0x00000020" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="75"/>
              <object type="PU" os_index="29" cpuset="0x20000000" complete_cpuset="0x20000000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="76"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x80000080" complete_cpuset="0x80000080" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="84" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x80000080" complete_cpuset="0x80000080" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="83" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="15" cpuset="0x80000080" complete_cpuset="0x80000080" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="82">
              <object type="PU" os_index="7" cpuset="0x00000080" complete_cpuset="0x00000080" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="80"/>
              <object type="PU" os_index="31" cpuset="0x80000000" complete_cpuset="0x80000000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="81"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x00000002,0x00000200" complete_cpuset="0x00000002,0x00000200" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="89" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00000002,0x00000200" complete_cpuset="0x00000002,0x00000200" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="88" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="16" cpuset="0x00000002,0x00000200" complete_cpuset="0x00000002,0x00000200" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="87">
              <object type="PU" os_index="9" cpuset="0x00000200" complete_cpuset="0x00000200" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="85"/>
              <object type="PU" os_index="33" cpuset="0x00000002,0x0" complete_cpuset="0x00000002,0x0" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="86"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x00000008,0x00000800" complete_cpuset="0x00000008,0x00000800" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="94" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00000008,0x00000800" complete_cpuset="0x00000008,0x00000800" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="93" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="17" cpuset="0x00000008,0x00000800" complete_cpuset="0x00000008,0x00000800" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="92">
              <object type="PU" os_index="11" cpuset="0x00000800" complete_cpuset="0x00000800" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="90"/>
              <object type="PU" os_index="35" cpuset="0x00000008,0x0" complete_cpuset="0x00000008,0x0" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="91"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x00000020,0x00002000" complete_cpuset="0x00000020,0x00002000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="99" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00000020,0x00002000" complete_cpuset="0x00000020,0x00002000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="98" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="18" cpuset="0x00000020,0x00002000" complete_cpuset="0x00000020,0x00002000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="97">
              <object type="PU" os_index="13" cpuset="0x00002000" complete_cpuset="0x00002000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="95"/>
              <object type="PU" os_index="37" cpuset="0x00000020,0x0" complete_cpuset="0x00000020,0x0" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="96"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x00000080,0x00008000" complete_cpuset="0x00000080,0x00008000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="104" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00000080,0x00008000" complete_cpuset="0x00000080,0x00008000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="103" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="19" cpuset="0x00000080,0x00008000" complete_cpuset="0x00000080,0x00008000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="102">
              <object type="PU" os_index="15" cpuset="0x00008000" complete_cpuset="0x00008000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="100"/>
              <object type="PU" os_index="39" cpuset="0x00000080,0x0" complete_cpuset="0x00000080,0x0" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="101"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x00000200,0x00020000" complete_cpuset="0x00000200,0x00020000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="109" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00000200,0x00020000" complete_cpuset="0x00000200,0x00020000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="108" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="20" cpuset="0x00000200,0x00020000" complete_cpuset="0x00000200,0x00020000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="107">
              <object type="PU" os_index="17" cpuset="0x00020000" complete_cpuset="0x00020000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="105"/>
              <object type="PU" os_index="41" cpuset="0x00000200,0x0" complete_cpuset="0x00000200,0x0" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="106"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x00000800,0x00080000" complete_cpuset="0x00000800,0x00080000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="114" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00000800,0x00080000" complete_cpuset="0x00000800,0x00080000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="113" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="21" cpuset="0x00000800,0x00080000" complete_cpuset="0x00000800,0x00080000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="112">
              <object type="PU" os_index="19" cpuset="0x00080000" complete_cpuset="0x00080000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="110"/>
              <object type="PU" os_index="43" cpuset="0x00000800,0x0" complete_cpuset="0x00000800,0x0" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="111"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x00002000,0x00200000" complete_cpuset="0x00002000,0x00200000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="119" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00002000,0x00200000" complete_cpuset="0x00002000,0x00200000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="118" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="22" cpuset="0x00002000,0x00200000" complete_cpuset="0x00002000,0x00200000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="117">
              <object type="PU" os_index="21" cpuset="0x00200000" complete_cpuset="0x00200000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="115"/>
              <object type="PU" os_index="45" cpuset="0x00002000,0x0" complete_cpuset="0x00002000,0x0" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="116"/>
            </object>
          </object>
        </object>
        <object type="L2Cache" cpuset="0x00008000,0x00800000" complete_cpuset="0x00008000,0x00800000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="124" cache_size="1048576" depth="2" cache_linesize="64" cache_associativity="0" cache_type="0">
          <object type="L1Cache" cpuset="0x00008000,0x00800000" complete_cpuset="0x00008000,0x00800000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="123" cache_size="32768" depth="1" cache_linesize="64" cache_associativity="0" cache_type="1">
            <object type="Core" os_index="23" cpuset="0x00008000,0x00800000" complete_cpuset="0x00008000,0x00800000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="122">
              <object type="PU" os_index="23" cpuset="0x00800000" complete_cpuset="0x00800000" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="120"/>
              <object type="PU" os_index="47" cpuset="0x00008000,0x0" complete_cpuset="0x00008000,0x0" nodeset="0x00000002" complete_nodeset="0x00000002" gp_index="121"/>
            </object>
          </object>
        </object>
      </object>
    </object>
  </object>
  <support name="discovery.pu"/>
  <support name="discovery.numa"/>
  <support name="discovery.numa_memory"/>
  <support name="custom.exported_support"/>
</topology>
